const LOCK = 'kindling-live';

type Work = () => () => void;

function whenVisibilityChanges(listener: () => void): () => void {
  document.addEventListener('visibilitychange', listener);
  return () => document.removeEventListener('visibilitychange', listener);
}

/** A tab that comes into view takes over, because a phone suspends the others with the lock in their hands. */
function leadByLock(work: Work): () => void {
  let claim = new AbortController();
  let leading = false;

  function contend(steal: boolean): void {
    claim.abort();
    const own = (claim = new AbortController());
    async function hold(): Promise<void> {
      if (own.signal.aborted) return;
      const stop = work();
      leading = true;
      await new Promise((resolve) => own.signal.addEventListener('abort', resolve));
      leading = false;
      stop();
    }
    navigator.locks
      .request(LOCK, steal ? { steal } : { signal: own.signal }, hold)
      .catch((error: unknown) => {
        if (own.signal.aborted) return;
        // Another tab took the lock; any other error means that this browser keeps its locks from the page.
        if (error instanceof DOMException && error.name === 'AbortError') contend(false);
        else void hold();
      });
  }

  contend(!document.hidden);
  const stopWatching = whenVisibilityChanges(() => {
    if (!document.hidden && !leading) contend(true);
  });
  return () => {
    stopWatching();
    claim.abort();
  };
}

/** Without HTTPS there are no locks. Few tabs are in view at once, so those lead. */
function leadWhileVisible(work: Work): () => void {
  let stop: (() => void) | undefined;
  function follow(): void {
    stop?.();
    stop = document.hidden ? undefined : work();
  }
  follow();
  const stopWatching = whenVisibilityChanges(follow);
  return () => {
    stopWatching();
    stop?.();
  };
}

/**
 * Runs `work` in one of the site's tabs at a time: over HTTP/1.1 a browser has six connections to a
 * host for all its tabs. `work` gives the function that stops it, and so does this.
 */
export function leadTabs(work: Work): () => void {
  return 'locks' in navigator ? leadByLock(work) : leadWhileVisible(work);
}
