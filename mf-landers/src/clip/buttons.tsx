import { useT } from '@kindling/shared/i18n';
import { color, pressable, size } from '@kindling/shared/theme';
import { Icon } from '@kindling/shared/ui';
import { Pause, Play } from 'lucide';
import type { ReactNode } from 'react';
import { styled } from 'styled-components';
import type { Clip } from './use-clip';

export const RoundButton = styled.button.attrs({ type: 'button' })`
  ${pressable}
  display: grid;
  flex: none;
  place-items: center;
  width: ${size.target};
  height: ${size.target};
  padding: 0;
  border: 0;
  border-radius: 50%;
  background: ${color.sunken};
  color: inherit;
`;

export function PlayButton({ clip, className }: { clip: Clip; className?: string }): ReactNode {
  const t = useT();
  if (!clip.scripted) return null;
  return (
    <RoundButton
      className={className}
      aria-label={t(clip.playing ? 'landers.clip.pause' : 'landers.clip.play')}
      onClick={clip.toggle}
    >
      <Icon icon={clip.playing ? Pause : Play} size={18} filled />
    </RoundButton>
  );
}
