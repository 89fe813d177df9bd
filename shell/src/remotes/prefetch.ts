import { i18n } from '@kindling/shared/i18n';
import { cataloguePath, languageIn, SHELL } from '@kindling/shared/manifest';
import { getReleases } from '@kindling/shared/router';

/** Long enough for the page's own pictures to come first. */
const QUIET_MS = 2000;

let done = false;

function prefetch(): void {
  done = true;
  for (const release of getReleases().filter(({ name }) => name !== SHELL)) {
    for (const file of [
      release.entry,
      ...release.preload,
      cataloguePath(languageIn(release, i18n.language)),
    ]) {
      const link = Object.assign(document.createElement('link'), {
        rel: 'prefetch',
        href: release.base + file,
        crossOrigin: 'anonymous',
      });
      document.head.append(link);
    }
  }
}

/** Has the browser fetch the remotes' files when it is idle, without running them. Gives the way to call it off. */
export function prefetchRemotes(): () => void {
  const timer = done ? undefined : setTimeout(prefetch, QUIET_MS);
  return () => clearTimeout(timer);
}
