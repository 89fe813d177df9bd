import { Disclaimer, SignUpLink } from '@kindling/shared/frame';
import { RichText, useT } from '@kindling/shared/i18n';
import { pathTo } from '@kindling/shared/router';
import { session } from '@kindling/shared/session';
import { color, contentWidth, fontSize, from, onPlum } from '@kindling/shared/theme';
import { ButtonLink, Icon } from '@kindling/shared/ui';
import { ArrowRight } from 'lucide';
import type { ReactNode } from 'react';
import { styled } from 'styled-components';
import { reportClick } from '../lander/report-click';
import { Couple } from './couple';

const Ground = styled.div`
  ${onPlum}
  padding-top: var(--logo-bar);
  background: radial-gradient(120% 50% at 50% 26%, ${color.glow}, transparent) ${color.ink};

  ${from.md} {
    background: radial-gradient(55% 95% at 76% 48%, ${color.glow}, transparent) ${color.ink};
  }
`;

const Columns = styled.div`
  ${contentWidth}
  display: grid;
  gap: 20px;
  padding: 8px 8px 24px;

  ${from.md} {
    grid-template-columns: 1fr 1.14fr;
    align-items: center;
    gap: 32px;
    padding: 20px 0 48px;
  }
`;

const Pitch = styled.div`
  display: grid;
  gap: 12px;

  h1 {
    max-width: 6em;
    font-size: 3rem;
    line-height: 0.98;
    letter-spacing: -0.03em;

    b {
      color: ${color.primary};
      font-weight: inherit;
    }
  }

  p {
    color: ${color.muted};
    font-size: ${fontSize.name};
  }

  small {
    color: ${color.muted};
    font-size: ${fontSize.caption};
    text-align: center;
  }

  ${from.md} {
    order: -1;
    gap: 24px;

    small {
      max-width: 410px;
      font-size: ${fontSize.small};
      text-align: left;
    }
  }

  ${from.xl} {
    h1 {
      font-size: 5.5rem;
    }

    p {
      font-size: ${fontSize.heading};
    }
  }
`;

const Actions = styled.div`
  display: flex;
  flex-flow: column wrap;
  gap: 10px 12px;
  margin-top: 12px;

  ${from.sm} {
    flex-direction: row;
  }
`;

export function Hero(): ReactNode {
  const t = useT();
  return (
    <Ground>
      <Columns>
        <Couple />
        <Pitch>
          <h1>
            <RichText id="landers.home.title" />
          </h1>
          <p>
            {t('landers.home.pace')}
            <br />
            {t('landers.home.pay')}
          </p>
          <Actions onClick={({ target }) => (target as Element).closest('a') && reportClick()}>
            <SignUpLink>
              {t('landers.home.join')}
              <Icon icon={ArrowRight} size={20} />
            </SignUpLink>
            {session.site.settings.may_search && (
              <ButtonLink variant="secondary" to={pathTo('members')}>
                {t('landers.home.browse')}
              </ButtonLink>
            )}
          </Actions>
          <small>
            <Disclaimer />
          </small>
        </Pitch>
      </Columns>
    </Ground>
  );
}
