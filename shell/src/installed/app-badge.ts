import { session } from '@kindling/shared/session';
import { autorun } from 'mobx';

/** Async, so that a browser without badges fails in the same way as one that refuses. */
async function setBadge(count: number): Promise<void> {
  await navigator.setAppBadge(count);
}

/** Shows the unread messages and the new likes on the installed app's icon. Zero clears it. */
export function keepAppBadge(): () => void {
  return autorun(() => void setBadge(session.chats.unread + session.likes.unseen).catch(() => undefined));
}
