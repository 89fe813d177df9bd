import { useIntl, useMoney, useT } from '@kindling/shared/i18n';
import { Link, pathTo } from '@kindling/shared/router';
import { session } from '@kindling/shared/session';
import { color, fontSize, from, media, onPlum, radius, size, visuallyHidden } from '@kindling/shared/theme';
import { Countdown, Icon } from '@kindling/shared/ui';
import { ChevronRight, Tag, Timer } from 'lucide';
import { observer } from 'mobx-react-lite';
import type { ReactNode } from 'react';
import { styled } from 'styled-components';
import { useMembersArea } from './use-members-area';

const Banner = styled.section`
  ${onPlum}
  position: relative;
  display: flex;
  flex: none;
  align-items: center;
  justify-content: center;
  gap: 10px;
  min-height: 52px;
  padding: 6px 12px;
  background: ${color.plum};

  > svg,
  > b {
    color: ${color.primary};
  }

  p span {
    color: ${color.muted};
  }

  a {
    display: flex;
    flex: none;
    align-items: center;
    font-weight: 700;
    text-underline-offset: 3px;
  }

  /* The whole banner is the link's target, while the ticking figures stay out of its name. */
  a::after {
    position: absolute;
    inset: 0;
    content: '';
  }

  ${media.phone} {
    margin: 0 ${size.gutter} 12px;
    border-radius: ${radius.banner};

    p {
      display: grid;
      flex: 1;
      line-height: 1.2;

      span {
        font-size: ${fontSize.caption};
      }
    }

    a span {
      ${visuallyHidden}
    }
  }

  ${from.md} {
    gap: 16px;

    p b {
      margin-right: 6px;
    }
  }
`;

/** The time bonus with its countdown, and after it the welcome offer. */
export const OfferBanner = observer(function OfferBanner(): ReactNode {
  const t = useT();
  const intl = useIntl();
  const money = useMoney();
  const { offers } = session;
  const code = useMembersArea() ? offers.active : undefined;
  if (!code) return null;

  const { percentage, minimum, currency, expires } = code;
  const isBonus = code === offers.timeBonus;
  const kind = isBonus ? 'bonus' : 'welcome';
  const terms = {
    minimum: money({ amount: minimum, currency }),
    date: intl.formatDate(expires, { day: 'numeric', month: 'short', hour: 'numeric', minute: 'numeric' }),
  };
  return (
    <Banner aria-label={t(`shell.offers.${kind}.name`)}>
      <Icon icon={isBonus ? Timer : Tag} />
      <p>
        <b>{t(`shell.offers.${kind}.headline`, { share: percentage / 100 })}</b>{' '}
        <span>{t(`shell.offers.${kind}.terms`, terms)}</span>
      </p>
      {isBonus && <Countdown seconds={offers.timeBonusSeconds} />}
      <Link to={pathTo('credits')}>
        <span>{t('shell.offers.bundles')}</span>
        <Icon icon={ChevronRight} size={18} />
      </Link>
    </Banner>
  );
});
