import type { Bundle } from '@kindling/shared/contract';
import { useMoney, useT } from '@kindling/shared/i18n';
import { Link } from '@kindling/shared/router';
import { session } from '@kindling/shared/session';
import { color, fontSize, from, media, motion, radius } from '@kindling/shared/theme';
import { Icon, Skeleton, Tag } from '@kindling/shared/ui';
import { Star } from 'lucide';
import type { ReactNode } from 'react';
import { css, styled } from 'styled-components';
import type { Price } from '../discounts/price';
import { Saving } from '../discounts/saving';
import { Disc, type Look } from './looks';

const shape = css`
  height: 100%;
  min-height: 84px;
  border-radius: ${radius.card};

  ${from.lg} {
    min-height: 264px;
    border-radius: ${radius.sheet};
  }
`;

export const BundleSkeleton = styled(Skeleton)`
  ${shape}
`;

const Frame = styled(Link)<{ $look: Look }>`
  ${shape}
  position: relative;
  display: flex;
  align-items: center;
  gap: 12px;
  padding: 16px 14px;
  border: 1.5px solid;
  text-decoration: none;
  transition:
    scale ${motion.press},
    translate ${motion.fade};
  ${({ $look }) => $look.card}

  &:active {
    scale: 0.97;
  }

  ${media.hover} {
    &:hover {
      translate: 0 -3px;
    }
  }

  ${from.lg} {
    flex-direction: column;
    gap: 16px;
    padding: 32px 20px 28px;
    text-align: center;

    ${Disc} {
      width: 64px;
      height: 64px;

      svg {
        scale: 1.4;
      }
    }
  }
`;

const Offer = styled.span`
  display: grid;
  flex: 1;
  align-content: start;
  gap: 2px;

  span {
    color: ${color.muted};
    font-size: ${fontSize.small};
  }
`;

const Figure = styled.b`
  font-size: ${fontSize.heading};
  font-weight: 800;
  letter-spacing: -0.015em;
  line-height: 1.1;

  ${from.lg} {
    font-size: ${fontSize.title};
  }
`;

const Cost = styled.span`
  display: grid;
  justify-items: end;
  gap: 2px;

  ${from.lg} {
    justify-items: center;
  }
`;

const Total = styled(Figure)`
  ${from.lg} {
    font-size: ${fontSize.titleWide};
  }
`;

const Popular = styled(Tag)`
  position: absolute;
  top: -14px;
  left: 14px;
  background: ${color.plum};
  color: ${color.onPlum};

  ${from.lg} {
    left: 50%;
    translate: -50%;
  }
`;

interface BundleCardProps {
  bundle: Bundle;
  price: Price;
  look: Look;
  to: string;
}

export function BundleCard({ bundle, price, look, to }: BundleCardProps): ReactNode {
  const t = useT();
  const money = useMoney();
  const { credits, currency, popular } = bundle;
  const perMessage = (price.amount * session.site.settings.message_credits) / credits;
  return (
    <Frame to={to} $look={look}>
      <Disc>
        <Icon icon={look.icon} size={20} filled />
      </Disc>
      <Offer>
        <Figure>{t('payments.bundle.credits', { credits })}</Figure>{' '}
        <span>{t('payments.bundle.per_message', { price: money({ amount: perMessage, currency }) })}</span>
      </Offer>{' '}
      <Cost>
        {price.code && <Saving bundle={bundle} percentage={price.code.percentage} />}{' '}
        <Total>{money(price)}</Total>
      </Cost>{' '}
      {popular && (
        <Popular $tone="quiet">
          <Icon icon={Star} size={13} filled />
          {t('payments.bundle.popular')}
        </Popular>
      )}
    </Frame>
  );
}
