import { WORKER_FILE } from '@kindling/shared/manifest';
import { followPush } from './follow-push';
import { keepOfflinePage } from './offline-page';

/** Waits until the page has loaded, so that it takes nothing from the first paint. */
async function register(): Promise<ServiceWorkerRegistration> {
  if (document.readyState !== 'complete') await new Promise((resolve) => addEventListener('load', resolve));
  await navigator.serviceWorker.register(`/${WORKER_FILE}`, { updateViaCache: 'none' });
  return navigator.serviceWorker.ready;
}

/** A browser that has no service workers, or refuses this one, goes without push and the offline page. */
export function startWorker(): void {
  const registration = register();
  followPush(registration);
  registration.then(keepOfflinePage, () => undefined);
}
