import { ApiError, beacon } from '@kindling/shared/http';
import { SHELL, type LoadableRelease } from '@kindling/shared/manifest';
import { getReleases } from '@kindling/shared/router';
import { isChunkFailure, reloadForChunk } from './chunk-reload';

const MAX_ERROR_LENGTH = 500;

const sent = new Set<string>();

/** A page tells of each release at most one load and one failure. */
function report({ name, id }: LoadableRelease, error?: string): void {
  const key = [name, id, error === undefined].join();
  if (sent.has(key)) return;
  sent.add(key);
  beacon('POST /api/release-reports', { body: { name, id, error } });
}

export function reportLoad(release: LoadableRelease): void {
  report(release);
}

export function reportFailure(release: LoadableRelease, error: unknown): void {
  report(release, String(error).slice(0, MAX_ERROR_LENGTH));
}

/** The remote that is nearest to the top of the stack. The shell's libraries are in most stacks, so it comes last. */
function culpritOf(stack: string): LoadableRelease | undefined {
  const suspects = getReleases()
    .flatMap((release) => (release.fallback ? [release, release.fallback] : [release]))
    .filter(({ base }) => stack.includes(base))
    .sort((a, b) => stack.indexOf(a.base) - stack.indexOf(b.base));
  return suspects.find(({ name }) => name !== SHELL) ?? suspects[0];
}

/** Counts an error against the release that threw it. */
export function blame(error: unknown, filename = ''): void {
  // A call that failed says nothing about the code that made it.
  if (error instanceof ApiError) return;
  const culprit = culpritOf(`${error instanceof Error ? String(error.stack) : ''} ${filename}`);
  if (culprit) reportFailure(culprit, error);
  if (isChunkFailure(error)) reloadForChunk();
}

/** Counts errors that no boundary sees, such as those in event handlers, against the release that threw them. */
export function reportUncaughtErrors(): void {
  addEventListener('error', (event) => blame(event.error ?? event.message, event.filename));
  addEventListener('unhandledrejection', (event) => blame(event.reason));
}
