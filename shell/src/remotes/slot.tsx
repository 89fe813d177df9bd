import type { LoadableRelease } from '@kindling/shared/manifest';
import type { MountProps, Remote } from '@kindling/shared/remote';
import { ErrorState, Loading } from '@kindling/shared/ui';
import { useEffect, useEffectEvent, useRef, useState, type ReactNode } from 'react';
import { flushSync } from 'react-dom';
import { styled } from 'styled-components';
import { forgetRemote, loadRemote } from './loader';
import type { Mounted } from './mounting';

const Area = styled.div`
  &,
  > div {
    display: flex;
    flex: 1;
    flex-direction: column;
    min-height: 0;
  }
`;

interface SlotProps {
  release: LoadableRelease;
  mount: (remote: Remote, props: MountProps) => Mounted;
  /** Called once something shows: the remote, or the offer to try again. */
  onSettled?: (outcome: 'mounted' | 'failed') => void;
  asPage?: boolean;
}

/** The place where a remote shows. Whatever goes wrong with the remote stays inside it. */
export function Slot({ release, mount, onSettled, asPage }: SlotProps): ReactNode {
  const area = useRef<HTMLDivElement>(null);
  const [state, setState] = useState<'loading' | 'mounted' | 'failed'>('loading');
  const [attempt, setAttempt] = useState(0);
  const mountRemote = useEffectEvent(mount);
  const settle = useEffectEvent((outcome: 'mounted' | 'failed') => {
    flushSync(() => setState(outcome));
    onSettled?.(outcome);
  });

  useEffect(() => {
    const domElement = document.createElement('div');
    area.current?.append(domElement);
    let ended = false;

    function onFailure(error: unknown): void {
      if (ended) return;
      ended = true;
      console.error(`${release.name} ${release.id} failed.`, error);
      forgetRemote(release);
      settle('failed');
    }

    const mounting = loadRemote(release).then(async (remote) => {
      if (ended) return undefined;
      const mounted = mountRemote(remote, { domElement, onFailure });
      await mounted.ready.catch(onFailure);
      return mounted;
    });
    mounting.then(() => ended || settle('mounted'), onFailure);

    return () => {
      ended = true;
      domElement.remove();
      // What failed to mount may fail to unmount as well, and is gone either way.
      mounting.then((mounted) => mounted?.unmount()).catch(() => undefined);
    };
  }, [release, attempt]);

  function retry(): void {
    setState('loading');
    setAttempt(attempt + 1);
  }

  return (
    <>
      {state === 'loading' && <Loading />}
      {state === 'failed' && <ErrorState asPage={asPage} onRetry={retry} />}
      <Area ref={area} hidden={state === 'failed'} />
    </>
  );
}
