import {
  matchRoute,
  PRERENDERED_ELEMENT_ID,
  ROOT_ELEMENT_ID,
  type LoadableRelease,
} from '@kindling/shared/manifest';
import { useLocation } from '@kindling/shared/router';
import type { Modal } from '@kindling/shared/session';
import type { ReactNode } from 'react';
import { mountApplication, mountParcel } from './mounting';
import { Slot } from './slot';

/** The remote mounts hidden, and takes the place of the server's page in one frame. If it fails, that page stays. */
function replacePrerendered(): void {
  document.getElementById(PRERENDERED_ELEMENT_ID)?.remove();
  document.getElementById(ROOT_ELEMENT_ID)?.removeAttribute('hidden');
}

export function PageSlot({ release }: { release: LoadableRelease }): ReactNode {
  const { pathname } = useLocation();
  return (
    <Slot
      asPage
      release={release}
      canServe={(fallback) => matchRoute([fallback], pathname) !== undefined}
      mount={(remote, props) => mountApplication(release.name, remote.app, props)}
      onMounted={replacePrerendered}
    />
  );
}

export function ParcelSlot({ release, modal }: { release: LoadableRelease; modal: Modal }): ReactNode {
  return (
    <Slot
      release={release}
      canServe={({ manifest }) => manifest.parcels?.some(({ name }) => name === modal.parcel) ?? false}
      mount={({ parcels }, props) => {
        const parcel = parcels[modal.parcel];
        if (!parcel) throw new Error(`${release.name} has no parcel ${modal.parcel}.`);
        return mountParcel(parcel, { ...props, parcelProps: modal.props });
      }}
    />
  );
}
