import { useT } from '@kindling/shared/i18n';
import { PREMIUM_PHOTOS } from '@kindling/shared/rules';
import { color, fontSize, from, radius, shadow } from '@kindling/shared/theme';
import { Icon } from '@kindling/shared/ui';
import { Check, Crown } from 'lucide';
import type { ReactNode } from 'react';
import { styled } from 'styled-components';

const PERKS = ['see_photos', 'own_photos', 'chats', 'lasting'] as const;

const Section = styled.section`
  display: grid;
  gap: 10px;

  h2,
  li {
    display: flex;
    gap: 8px;
  }

  h2 {
    align-items: center;
    font-size: ${fontSize.body};
    font-weight: 700;
    letter-spacing: 0;
  }

  ul {
    display: grid;
    grid-template-columns: 1fr 1fr;
    gap: 6px 8px;
    font-size: ${fontSize.small};

    svg {
      margin-top: 2px;
      color: ${color.link};
      stroke-width: 3;
    }
  }

  ${from.md} {
    gap: 16px;
    padding: 24px 28px;
    border-radius: ${radius.sheet};
    background: ${color.surface};
    box-shadow: ${shadow.card};

    h2 {
      font-size: ${fontSize.name};
    }

    ul {
      font-size: ${fontSize.body};

      svg {
        margin-top: 4px;
      }
    }
  }

  ${from.lg} {
    ul {
      grid-template-columns: repeat(4, 1fr);
    }
  }
`;

export function Perks(): ReactNode {
  const t = useT();
  return (
    <Section>
      <h2>
        <Icon icon={Crown} size={20} />
        {t('payments.perks.title')}
      </h2>
      <ul>
        {PERKS.map((perk) => (
          <li key={perk}>
            <Icon icon={Check} size={16} />
            {t(`payments.perks.${perk}`, { photos: PREMIUM_PHOTOS })}
          </li>
        ))}
      </ul>
    </Section>
  );
}
