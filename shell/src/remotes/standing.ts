import type { LoadableRelease } from '@kindling/shared/manifest';
import { observable, runInAction } from 'mobx';

/** The releases that failed on this page. One is tried again only when the member asks. */
const failed = observable.set<string>();

/** The release to run: this one, or else its fallback if that can do the job. Nothing if neither is left. */
export function standingOf(
  release: LoadableRelease,
  canServe: (fallback: LoadableRelease) => boolean,
): LoadableRelease | undefined {
  const { fallback } = release;
  if (!failed.has(release.container)) return release;
  return fallback && !failed.has(fallback.container) && canServe(fallback) ? fallback : undefined;
}

export function markFailed({ container }: LoadableRelease): void {
  runInAction(() => failed.add(container));
}

export function tryAgain({ container, fallback }: LoadableRelease): void {
  runInAction(() => {
    failed.delete(container);
    if (fallback) failed.delete(fallback.container);
  });
}
