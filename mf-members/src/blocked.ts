import { perMember, session } from '@kindling/shared/session';
import { action, observable } from 'mobx';

/** Whom the member blocked since the first results came, and who must therefore leave those that are kept. */
export const blockedSince = perMember(() => {
  const ids = observable.set<number>();
  session.live.subscribe(
    action((event) => {
      if (event.type === 'block') ids.add(event.profile);
      if (event.type === 'profile') ids.delete(event.profile);
    }),
  );
  return ids;
});
