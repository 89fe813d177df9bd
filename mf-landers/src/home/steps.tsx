import { useT } from '@kindling/shared/i18n';
import { color, contentWidth, fontSize, from, radius } from '@kindling/shared/theme';
import { Heading, Icon, PageTitle } from '@kindling/shared/ui';
import { Heart, MessageCircle, UserRoundPen } from 'lucide';
import type { ReactNode } from 'react';
import { styled } from 'styled-components';

const STEPS = [
  { name: 'profile', icon: UserRoundPen, accent: color.primary, ground: color.goldSoft },
  { name: 'match', icon: Heart, accent: color.secondary, ground: color.tealSoft },
  {
    name: 'chat',
    icon: MessageCircle,
    accent: color.coral,
    ground: `color-mix(in srgb, ${color.coral} 24%, ${color.page})`,
  },
] as const;

const Section = styled.section`
  ${contentWidth}
  padding-block: 40px;

  ol {
    display: grid;
    gap: 12px;
    margin-top: 24px;
  }

  ${from.md} {
    padding-block: 56px 64px;

    ol {
      grid-template-columns: repeat(3, 1fr);
      gap: 20px;
      margin-top: 32px;
    }
  }
`;

const Step = styled.li<{ $accent: string; $ground: string }>`
  padding: 28px;
  border-radius: ${radius.sheet};
  background: ${({ $ground }) => $ground};

  svg {
    box-sizing: content-box;
    margin-bottom: 20px;
    padding: 16px;
    border-radius: 50% 50% 50% 12px;
    background: ${({ $accent }) => $accent};
    color: ${color.ink};
  }

  p {
    margin-top: 8px;
    font-size: ${fontSize.body};
  }
`;

export function Steps(): ReactNode {
  const t = useT();
  return (
    <Section>
      <PageTitle as="h2">{t('landers.steps.title')}</PageTitle>
      <ol>
        {STEPS.map(({ name, icon, accent, ground }) => (
          <Step key={name} $accent={accent} $ground={ground}>
            <Icon icon={icon} size={24} />
            <Heading as="h3">{t(`landers.step.${name}.title`)}</Heading>
            <p>{t(`landers.step.${name}.text`)}</p>
          </Step>
        ))}
      </ol>
    </Section>
  );
}
