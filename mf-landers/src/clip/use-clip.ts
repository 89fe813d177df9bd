import { session } from '@kindling/shared/session';
import { media } from '@kindling/shared/theme';
import { useMedia } from '@kindling/shared/ui';
import { useEffect, useRef, useState, useSyncExternalStore, type ComponentProps } from 'react';
import { useLanding } from '../lander/context';

export interface Clip {
  /** For the `<video>`. */
  video: ComponentProps<'video'>;
  /** False on the server's page, where no button of ours could work. */
  scripted: boolean;
  uploaded: boolean;
  playing: boolean;
  toggle: () => void;
  element: () => HTMLVideoElement | null;
}

const neverChanges = () => (): void => undefined;

/** A browser may refuse, as a phone does to save power. The play button then stays. */
function start(video: HTMLVideoElement | null): void {
  video?.play().catch(() => undefined);
}

/** The marketer's video or else the template's own. It starts muted, and by itself only where motion is welcome. */
export function useClip(own: { src: string; poster: string }): Clip {
  const {
    video: upload,
    pictures: [picture],
  } = useLanding().lander;
  const ref = useRef<HTMLVideoElement>(null);
  const [playing, setPlaying] = useState(false);
  const scripted = useSyncExternalStore(
    neverChanges,
    () => true,
    () => false,
  );
  const motionIsWelcome = useMedia(media.motion);
  const chosenPoster = picture && session.site.fileUrl(picture);
  // With a start time, Safari shows an upload's first frame in place of a poster.
  const src = upload ? `${session.site.fileUrl(upload)}#t=0.001` : own.src;

  useEffect(() => {
    if (motionIsWelcome) start(ref.current);
    else if (ref.current?.paused === false) ref.current.pause();
  }, [motionIsWelcome, src]);

  return {
    video: {
      ref,
      src,
      poster: chosenPoster ?? (upload ? undefined : own.poster),
      preload: scripted ? 'metadata' : 'none',
      muted: true,
      loop: true,
      playsInline: true,
      onPlay: () => setPlaying(true),
      onPause: () => setPlaying(false),
      onEmptied: () => setPlaying(false),
    },
    scripted,
    uploaded: Boolean(upload),
    playing,
    toggle: () => (playing ? ref.current?.pause() : start(ref.current)),
    element: () => ref.current,
  };
}
