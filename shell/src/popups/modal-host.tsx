import { openSignUp, SIGN_UP_OPEN } from '@kindling/shared/frame';
import { useT, type MessageId } from '@kindling/shared/i18n';
import { matchRoute } from '@kindling/shared/manifest';
import { getReleases } from '@kindling/shared/router';
import { session, tabStorage } from '@kindling/shared/session';
import { Dialog } from '@kindling/shared/ui';
import { observer } from 'mobx-react-lite';
import { useEffect, type ReactNode } from 'react';
import { ParcelSlot } from '../remotes/slots';

/** A new member is sent on from a page for visitors, and may reload before the modal has noted the new page. */
function wasSigningUpHere(): boolean {
  const path = tabStorage.read(SIGN_UP_OPEN);
  if (typeof path !== 'string') return false;
  if (path === location.pathname) return true;
  return session.user.id !== undefined && matchRoute(getReleases(), path)?.route.access === 'visitors';
}

/** Shows the session's current modal, with the parcel of whichever remote declares it. */
export const ModalHost = observer(function ModalHost(): ReactNode {
  const t = useT();
  const { modals } = session;
  const modal = modals.current?.parcel && modals.current;
  const [found] = getReleases().flatMap((release) =>
    (release.manifest.parcels ?? [])
      .filter(({ name }) => name === modal?.parcel)
      .map((parcel) => ({ release, parcel })),
  );

  // A parcel that no live release has must not hold up those that wait.
  const isMissing = !found;
  useEffect(() => {
    if (modal && isMissing) modals.close();
  }, [modals, modal, isMissing]);

  useEffect(() => {
    if (wasSigningUpHere()) openSignUp();
    else tabStorage.write(SIGN_UP_OPEN, undefined);
  }, []);

  if (!modal || !found) return null;
  const { title, tone, persistent } = found.parcel;
  return (
    <Dialog
      key={JSON.stringify(modal)}
      label={t(title as MessageId)}
      tone={tone}
      persistent={persistent && modals.finished !== modal}
      onClose={() => modals.close()}
    >
      <ParcelSlot release={found.release} modal={modal} />
    </Dialog>
  );
});
