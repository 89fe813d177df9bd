import type { LoadableRelease } from '@kindling/shared/manifest';
import type { MountProps, Remote } from '@kindling/shared/remote';
import { ErrorState, Loading } from '@kindling/shared/ui';
import { observer } from 'mobx-react-lite';
import { useEffect, useEffectEvent, useRef, useState, type ReactNode } from 'react';
import { flushSync } from 'react-dom';
import { styled } from 'styled-components';
import { isChunkFailure, reloadForChunk } from './chunk-reload';
import { forgetRemote, loadDeadline, loadRemote } from './loader';
import type { Mounted } from './mounting';
import { reportFailure, reportLoad } from './reports';
import { markFailed, standingOf, tryAgain } from './standing';

const Area = styled.div`
  &,
  > div {
    display: flex;
    flex: 1;
    flex-direction: column;
    min-height: 0;
  }
`;

/** It takes no room, or the page below it would jump up as it goes. */
const PageLoading = styled(Loading)`
  height: 0;
`;

interface MountPointProps {
  release: LoadableRelease;
  mount: (remote: Remote, props: MountProps) => Mounted;
  onMounted?: (() => void) | undefined;
  asPage?: boolean;
}

function MountPoint({ release, mount, onMounted, asPage }: MountPointProps): ReactNode {
  const area = useRef<HTMLDivElement>(null);
  const [loading, setLoading] = useState(true);
  const mountRemote = useEffectEvent(mount);
  const show = useEffectEvent(() => {
    flushSync(() => setLoading(false));
    onMounted?.();
    reportLoad(release);
  });

  useEffect(() => {
    const domElement = document.createElement('div');
    area.current?.append(domElement);
    let ended = false;

    function fail(error: unknown): void {
      if (ended) return;
      ended = true;
      console.error(`${release.name} ${release.id} failed.`, error);
      reportFailure(release, error);
      forgetRemote(release);
      markFailed(release);
    }

    function onFailure(error: unknown): void {
      if (!ended && isChunkFailure(error) && reloadForChunk()) reportFailure(release, error);
      else fail(error);
    }

    const mounting = loadRemote(release).then(async (remote) => {
      if (ended) return undefined;
      const mounted = mountRemote(remote, { domElement, onFailure, deadline: loadDeadline() });
      await mounted.ready.catch(fail);
      return mounted;
    });
    mounting.then(() => ended || show(), fail);

    return () => {
      ended = true;
      domElement.remove();
      // What failed to mount may fail to unmount as well, and is gone either way.
      mounting.then((mounted) => mounted?.unmount()).catch(() => undefined);
    };
  }, [release]);

  return (
    <>
      {loading && (asPage ? <PageLoading /> : <Loading />)}
      <Area ref={area} />
    </>
  );
}

interface SlotProps extends MountPointProps {
  /** Whether the previous release has what this slot is to show. */
  canServe: (fallback: LoadableRelease) => boolean;
}

/** The place where a remote shows. If it fails, its previous release takes over, and else an offer to try again. */
export const Slot = observer(function Slot({ release, canServe, ...props }: SlotProps): ReactNode {
  const standing = standingOf(release, canServe);
  if (!standing) return <ErrorState asPage={props.asPage} onRetry={() => tryAgain(release)} />;
  return <MountPoint key={standing.container} release={standing} {...props} />;
});
