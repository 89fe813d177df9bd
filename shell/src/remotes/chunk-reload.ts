const GUARD_MS = 60_000;
const KEY = 'chunk-reload';

export function isChunkFailure(error: unknown): boolean {
  return error instanceof Error && error.name === 'ChunkLoadError';
}

/** Whether a reload is allowed now, which is once a minute. Without storage nothing would stop a loop. */
function claimReload(): boolean {
  try {
    if (Math.abs(Date.now() - Number(sessionStorage.getItem(KEY))) < GUARD_MS) return false;
    sessionStorage.setItem(KEY, String(Date.now()));
    return true;
  } catch {
    return false;
  }
}

/** Gives whether the page is reloading. */
export function reloadForChunk(): boolean {
  const allowed = claimReload();
  if (allowed) location.reload();
  return allowed;
}
