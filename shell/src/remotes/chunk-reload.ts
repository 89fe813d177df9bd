import { tabStorage } from '@kindling/shared/session';

const GUARD_MS = 60_000;
const KEY = 'chunk-reload';

export function isChunkFailure(error: unknown): boolean {
  return error instanceof Error && error.name === 'ChunkLoadError';
}

/** Whether a reload is allowed now, which is once a minute. Without storage nothing would stop a loop. */
function claimReload(): boolean {
  const last = tabStorage.read(KEY);
  if (typeof last === 'number' && Math.abs(Date.now() - last) < GUARD_MS) return false;
  return tabStorage.write(KEY, Date.now());
}

/** Gives whether the page is reloading. */
export function reloadForChunk(): boolean {
  const allowed = claimReload();
  if (allowed) location.reload();
  return allowed;
}
