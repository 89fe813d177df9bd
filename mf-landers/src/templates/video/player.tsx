import { useT } from '@kindling/shared/i18n';
import { color, fontSize, from, onPlum, radius, shadow, size } from '@kindling/shared/theme';
import { Icon } from '@kindling/shared/ui';
import { Play, Volume2, VolumeX } from 'lucide';
import { useState, type ReactNode } from 'react';
import { styled } from 'styled-components';
import { PlayButton, RoundButton } from '../../clip/buttons';
import { useClip } from '../../clip/use-clip';
import src from './sunset.mp4';
import poster from './sunset.webp';

const Frame = styled.div`
  ${onPlum}
  display: grid;
  grid-template: auto ${size.control} / 100%;
  overflow: hidden;
  background: ${color.ink};

  video {
    grid-area: 1 / 1;
    width: 100%;
    aspect-ratio: 6 / 5;
    object-fit: contain;
  }

  ${from.md} {
    border-radius: ${radius.sheet};
    box-shadow: 0 0 120px ${color.glow};
  }
`;

/** Only a sign: a tap goes through it to the video, and the bar has the button. */
const PlaySign = styled.span`
  z-index: 1;
  display: grid;
  grid-area: 1 / 1;
  place-items: center;
  place-self: center;
  width: 68px;
  height: 68px;
  border-radius: 50%;
  background: #fff;
  box-shadow: ${shadow.floating};
  color: ${color.ink};
  translate: 0 -60%;
  pointer-events: none;
`;

const Bar = styled.div`
  --sunken: transparent;
  display: flex;
  align-items: center;
  gap: 8px;
  padding-inline: 6px 16px;
  font-size: ${fontSize.caption};
  font-variant-numeric: tabular-nums;
  font-weight: 700;

  input {
    flex: 1;
    min-width: 0;
    height: ${size.target};
    accent-color: var(--accent);
    color-scheme: dark;
  }
`;

function clock(seconds: number): string {
  return `${Math.floor(seconds / 60)}:${String(Math.floor(seconds % 60)).padStart(2, '0')}`;
}

export function Player(): ReactNode {
  const t = useT();
  const clip = useClip({ src, poster });
  const [time, setTime] = useState(0);
  const [length, setLength] = useState(0);
  const [muted, setMuted] = useState(true);

  function seek(seconds: number): void {
    const video = clip.element();
    if (video) video.currentTime = seconds;
    setTime(seconds);
  }

  return (
    <Frame>
      <video
        {...clip.video}
        muted={muted}
        controls={!clip.scripted}
        onClick={clip.toggle}
        onTimeUpdate={({ currentTarget }) => setTime(currentTarget.currentTime)}
        onDurationChange={({ currentTarget: { duration } }) =>
          setLength(Number.isFinite(duration) ? duration : 0)
        }
      />
      {clip.scripted && !clip.playing && (
        <PlaySign>
          <Icon icon={Play} size={26} filled />
        </PlaySign>
      )}
      {clip.scripted && (
        <Bar>
          <PlayButton clip={clip} />
          <span>{clock(time)}</span>
          <input
            type="range"
            aria-label={t('landers.clip.position')}
            aria-valuetext={clock(time)}
            max={length}
            step="any"
            value={time}
            onChange={({ target }) => seek(target.valueAsNumber)}
          />
          <span>{clock(length)}</span>
          {clip.uploaded && (
            <RoundButton
              aria-label={t('landers.clip.sound')}
              aria-pressed={!muted}
              onClick={() => setMuted(!muted)}
            >
              <Icon icon={muted ? VolumeX : Volume2} size={20} />
            </RoundButton>
          )}
        </Bar>
      )}
    </Frame>
  );
}
