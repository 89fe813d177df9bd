import { i18n, loadCatalogue } from '@kindling/shared/i18n';
import type { Catalogue, LoadableRelease } from '@kindling/shared/manifest';
import type { Remote } from '@kindling/shared/remote';
import { setMountMaxTime } from 'single-spa';
import { forgetContainer, importApp } from './federation';

const loads = new Map<string, Promise<Remote>>();
let failures = 0;
const failed = new Set<string>();
/** The packages of the failed releases. */
const troubled = new Set<string>();
let deadlineMs = 10_000;

export function setLoadDeadline(milliseconds: number): void {
  deadlineMs = milliseconds;
  // Our own deadline ends a mount first, so single-spa has no reason to complain.
  setMountMaxTime(2 * milliseconds, false, 2 * milliseconds);
}

export function loadDeadline(): number {
  return deadlineMs;
}

export function beforeDeadline<T>(work: Promise<T>): Promise<T> {
  return new Promise((resolve, reject) => {
    const timer = setTimeout(
      () => reject(new Error(`It was not ready within ${deadlineMs} ms.`)),
      deadlineMs,
    );
    work.then(resolve, reject).finally(() => clearTimeout(timer));
  });
}

/** A release that stands in for another must not run on that one's messages, whose arguments may differ. */
function replaceMessages(messages: Catalogue): void {
  const own = Object.entries(messages).filter(([id]) => !id.startsWith('shared.'));
  i18n.reset(i18n.language, { ...i18n.messages, ...Object.fromEntries(own) });
}

async function load(release: LoadableRelease): Promise<Remote> {
  // A new path reaches the chunks too, and gets past whatever cached the failure or still hangs.
  const base = failed.has(release.container) ? `${release.base}~${failures}/` : release.base;
  const [remote, messages] = await beforeDeadline(
    Promise.all([importApp(release, base), loadCatalogue(release, i18n.language, base)]),
  );
  i18n.add(messages);
  if (troubled.has(release.name)) replaceMessages(messages);
  return remote;
}

/** After this, the next load of the release starts from nothing. */
export function forgetRemote(release: LoadableRelease): void {
  failures++;
  failed.add(release.container);
  troubled.add(release.name);
  loads.delete(release.container);
  forgetContainer(release);
}

/** Loads a release's code and messages, once. */
export function loadRemote(release: LoadableRelease): Promise<Remote> {
  const loading = loads.get(release.container) ?? load(release);
  loads.set(release.container, loading);
  return loading;
}
