import type { LiveEvent } from '@kindling/shared/contract';
import { announce } from '../base/events';
import type { TestServer } from './test-server';

/** No profile has this id. */
const NOBODY = { id: 0 };

/** Events arrive in order, so once a last one is in, so are all before it. */
async function awaitDelivery(server: TestServer): Promise<void> {
  const last = server.eventsOf(NOBODY);
  await announce(server.services, NOBODY.id, { type: 'account' });
  await server.until(() => last.length > 0);
}

/** Exactly the live events that `action` causes for each member, so that a test can also expect none. */
export async function eventsDuring(
  server: TestServer,
  members: { id: number }[],
  action: () => Promise<unknown>,
): Promise<LiveEvent[][]> {
  await awaitDelivery(server);
  const events = members.map((member) => server.eventsOf(member));
  await action();
  await awaitDelivery(server);
  return events.map((list) => [...list]);
}
