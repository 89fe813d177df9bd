import type { PushedMessage } from '@kindling/shared/contract';
import { APP_ICONS } from '@kindling/shared/manifest';

type Scope = Pick<ServiceWorkerGlobalScope, 'clients' | 'registration'>;

/** Also while a page is open: Safari ends the subscription of a worker that shows nothing. */
export async function showPush({ clients, registration }: Scope, message: PushedMessage): Promise<void> {
  for (const page of await clients.matchAll({ type: 'window' })) page.postMessage({ pushed: message });
  const { title, body, tag, language } = message;
  const options = {
    body,
    tag,
    lang: language,
    icon: APP_ICONS.small,
    badge: APP_ICONS.badge,
    renotify: true,
  };
  await registration.showNotification(title, { ...options, data: message });
}

/** Prefers a tab that shows the page already, then the tab that was used last. */
export async function openPage({ clients }: Scope, path: string): Promise<void> {
  const tabs = await clients.matchAll({ type: 'window' });
  const showing = tabs.find(({ url }) => new URL(url).pathname === path);
  const tab = showing ?? tabs[0];
  if (!tab) {
    await clients.openWindow(path);
    return;
  }
  // A browser that refuses the focus still gets the page.
  await tab.focus().catch(() => undefined);
  if (!showing) await tab.navigate(path);
}
