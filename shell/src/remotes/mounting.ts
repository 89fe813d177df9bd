import type { Lifecycles, MountProps } from '@kindling/shared/remote';
import { mountRootParcel, registerApplication, unregisterApplication } from 'single-spa';
import { beforeDeadline } from './loader';

export interface Mounted {
  /** Rejects if mounting fails or takes too long. */
  ready: Promise<unknown>;
  unmount(): Promise<unknown>;
}

let count = 0;

/** Only code that has loaded is registered: a load that hangs inside single-spa blocks all navigation. */
export function mountApplication(name: string, lifecycles: Lifecycles, customProps: MountProps): Mounted {
  const unique = `${name}#${count++}`;
  const ready = new Promise((resolve, reject) => {
    // The outcome goes to the slot alone, because single-spa would throw a failure at the window.
    const mount: Lifecycles['mount'] = (props) =>
      beforeDeadline(Promise.resolve().then(() => lifecycles.mount(props))).then(resolve, reject);
    // What failed to mount fails to unmount as well, and is gone either way.
    const unmount: Lifecycles['unmount'] = (props) =>
      beforeDeadline(Promise.resolve().then(() => lifecycles.unmount(props))).catch(() => undefined);
    const app = { ...lifecycles, mount, unmount };
    registerApplication({ name: unique, app, activeWhen: () => true, customProps });
  });
  return { ready: beforeDeadline(ready), unmount: () => unregisterApplication(unique) };
}

export function mountParcel(lifecycles: Lifecycles, props: MountProps): Mounted {
  const parcel = mountRootParcel(lifecycles, props);
  return { ready: beforeDeadline(parcel.mountPromise), unmount: () => parcel.unmount() };
}
