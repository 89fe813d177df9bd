import type { PushedMessage } from '@kindling/shared/contract';
import { session } from '@kindling/shared/session';
import { reaction } from 'mobx';

function receive({ data }: MessageEvent<{ pushed?: PushedMessage } | null>): void {
  if (!data?.pushed) return;
  session.push.receive(data.pushed);
  session.live.emit({ type: 'catch-up' });
}

/** The next person at this device must not read who wrote to the last. */
async function closeNotifications(registration: Promise<ServiceWorkerRegistration>): Promise<void> {
  for (const notification of await (await registration).getNotifications()) notification.close();
}

/** Keeps the session's push state in step with the login, and passes on what the worker receives. */
export function followPush(registration: Promise<ServiceWorkerRegistration>): void {
  const isCapable = 'serviceWorker' in navigator && 'PushManager' in window && 'Notification' in window;
  session.push.connect(isCapable ? registration.then(({ pushManager }) => pushManager) : undefined);
  if (!isCapable) return;

  navigator.serviceWorker.addEventListener('message', receive);
  reaction(
    () => session.user.id,
    (member, previous) => {
      if (previous !== undefined) closeNotifications(registration).catch(() => undefined);
      if (member === undefined) session.push.forget();
      else void session.push.resume();
    },
    { fireImmediately: true },
  );
}
