import type { ProfileSummary } from '@kindling/shared/contract';
import { useT } from '@kindling/shared/i18n';
import { color, fontSize, media, radius } from '@kindling/shared/theme';
import { observer } from 'mobx-react-lite';
import type { ReactNode } from 'react';
import { keyframes, styled } from 'styled-components';
import { typing } from '../stores/typing';

const hop = keyframes`
  30% {
    translate: 0 -4px;
    opacity: 1;
  }
`;

const Mark = styled.p`
  display: flex;
  align-items: center;
  gap: 8px;
  margin-top: 8px;
  color: ${color.muted};
  font-size: ${fontSize.caption};
`;

const Dots = styled.span`
  display: flex;
  gap: 5px;
  padding: 15px 16px;
  border-radius: ${radius.card} ${radius.card} ${radius.card} 6px;
  background: ${color.sunken};

  span {
    width: 8px;
    height: 8px;
    border-radius: 50%;
    background: currentColor;
    opacity: 0.5;

    ${media.motion} {
      animation: ${hop} 1.2s infinite;
    }

    &:nth-child(2) {
      animation-delay: 150ms;
    }

    &:nth-child(3) {
      animation-delay: 300ms;
    }
  }
`;

export const TypingMark = observer(function TypingMark({ profile }: { profile: ProfileSummary }): ReactNode {
  const t = useT();
  if (!typing().has(profile.id)) return null;
  return (
    <Mark>
      <Dots>
        <span />
        <span />
        <span />
      </Dots>
      {t('chat.typing', { name: profile.name })}
    </Mark>
  );
});
