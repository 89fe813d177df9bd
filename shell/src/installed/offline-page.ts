import { i18n } from '@kindling/shared/i18n';
import { OFFLINE_CACHE, OFFLINE_PAGE } from '@kindling/shared/manifest';
import { reaction } from 'mobx';

async function store(language: string): Promise<void> {
  const response = await fetch(`${OFFLINE_PAGE}?language=${language}`, { credentials: 'omit' });
  const cache = await caches.open(OFFLINE_CACHE);
  if (response.ok && language === i18n.language) await cache.put(OFFLINE_PAGE, response);
}

/** Keeps the page that the service worker shows without a network, in the language that is in use. */
export function keepOfflinePage(): () => void {
  return reaction(
    () => i18n.language,
    // If it cannot be fetched or stored, the one from an earlier visit stays.
    (language) => void store(language).catch(() => undefined),
    { fireImmediately: true },
  );
}
