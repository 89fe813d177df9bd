import { useT } from '@kindling/shared/i18n';
import { color, media, pressable, size } from '@kindling/shared/theme';
import { Icon } from '@kindling/shared/ui';
import { Pause, Play } from 'lucide';
import { useEffect, useState, type ReactNode } from 'react';
import { styled } from 'styled-components';

const Scene = styled.div`
  position: relative;

  &:not([data-playing='true']) * {
    animation-play-state: paused !important;
  }
`;

const Switch = styled.button`
  ${pressable}
  position: absolute;
  inset: var(--switch-inset);
  display: none;
  place-items: center;
  width: ${size.target};
  height: ${size.target};
  border: 1.5px solid #ffffff59;
  border-radius: 50%;
  background: ${color.ink};
  color: ${color.onPlum};

  ${media.motion} {
    display: grid;
  }
`;

/**
 * A scene whose CSS animations can be paused, by a button at `--switch-inset`. They wait for scripts: until then
 * nothing could stop them, and they would jump when the server's page is replaced.
 */
export function Moving({ className, children }: { className?: string; children: ReactNode }): ReactNode {
  const t = useT();
  const [playing, setPlaying] = useState<boolean>();
  useEffect(() => setPlaying(true), []);
  return (
    <Scene className={className} data-playing={playing}>
      {children}
      {playing !== undefined && (
        <Switch
          type="button"
          aria-label={t(playing ? 'landers.motion.pause' : 'landers.motion.resume')}
          onClick={() => setPlaying(!playing)}
        >
          <Icon icon={playing ? Pause : Play} size={16} filled />
        </Switch>
      )}
    </Scene>
  );
}
