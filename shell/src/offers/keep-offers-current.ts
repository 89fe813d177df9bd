import { session } from '@kindling/shared/session';
import { reaction } from 'mobx';

/** Loads the offers at a login, and sets their countdowns right again, such as after the device slept. */
export function keepOffersCurrent(): void {
  // The next poll makes up for a load that fails.
  const refresh = (): void => void session.offers.refresh().catch(() => undefined);
  reaction(() => session.user.login, refresh);
  session.live.subscribe(({ type }) => {
    if (type === 'catch-up') refresh();
  });
}
