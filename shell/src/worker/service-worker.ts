/// <reference lib="webworker" />
import type { PushedMessage } from '@kindling/shared/contract';
import { navigate } from './navigation';
import { openPage, showPush } from './notifications';

declare const self: ServiceWorkerGlobalScope;

interface Routing {
  addRoutes?: (rule: { condition: object; source: 'network' }) => Promise<void>;
}

/** Where the browser can, everything but a navigation passes without waking the worker. */
async function standAside(event: Routing): Promise<void> {
  await event.addRoutes?.({ condition: { not: { requestMode: 'navigate' } }, source: 'network' });
}

// The worker holds nothing of a release, so a new one may take over pages that are open.
self.addEventListener('install', (event) => {
  event.waitUntil(Promise.allSettled([standAside(event as Routing), self.skipWaiting()]));
});

self.addEventListener('activate', (event) => {
  const { navigationPreload } = self.registration as Partial<ServiceWorkerRegistration>;
  event.waitUntil(Promise.allSettled([navigationPreload?.enable(), self.clients.claim()]));
});

self.addEventListener('fetch', (event) => {
  if (event.request.mode === 'navigate' && event.request.method === 'GET') event.respondWith(navigate(event));
});

self.addEventListener('push', (event) => {
  if (event.data) event.waitUntil(showPush(self, event.data.json() as PushedMessage));
});

self.addEventListener('notificationclick', (event) => {
  event.notification.close();
  event.waitUntil(openPage(self, (event.notification.data as PushedMessage).path));
});
