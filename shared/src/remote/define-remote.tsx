import { I18nProvider } from '@kindling/shared/i18n';
import { BrowserRouter } from '@kindling/shared/router';
import type { Parcels } from '@kindling/shared/session';
import React, { startTransition, type ComponentType, type ReactNode } from 'react';
import ReactDOMClient from 'react-dom/client';
import singleSpaReact, { type ReactAppOrParcel } from 'single-spa-react';
import type { Manifest } from '../manifest';
import { ChunkWait } from './chunk-wait';
import { ErrorBoundary } from './error-boundary';
import { Waiting } from './lazy';
import { CurrentPage, type Pages } from './pages';

/** What the shell gives to whatever it mounts. */
export interface MountProps {
  domElement: HTMLElement;
  /** Tells the shell that rendering failed, so that it can show something else. */
  onFailure: (error: unknown) => void;
  /** How long a lazy part may take to load, in milliseconds. */
  deadline: number;
  /** A parcel's own props. */
  parcelProps?: object;
}

export type Lifecycles = ReactAppOrParcel<MountProps>;

/** What a remote's `app.tsx` exports by default. */
export interface Remote {
  app: Lifecycles;
  parcels: Partial<Record<string, Lifecycles>>;
}

type ParcelName<M extends Manifest> = M extends { parcels: readonly { name: infer Name }[] }
  ? Name & keyof Parcels
  : never;

export interface RemoteParts<M extends Manifest> {
  pages: Pages<M>;
  parcels?: { [Name in ParcelName<M>]: ComponentType<Parcels[Name]> };
}

/** Contexts do not cross React roots, so each root gets its own providers. */
function lifecyclesOf(Content: ComponentType): Lifecycles {
  function Root({ onFailure, deadline, parcelProps }: MountProps): ReactNode {
    return (
      <ErrorBoundary onError={onFailure}>
        <I18nProvider>
          <BrowserRouter>
            <Waiting fallback={<ChunkWait deadline={deadline} onFailure={onFailure} />}>
              <Content {...parcelProps} />
            </Waiting>
          </BrowserRouter>
        </I18nProvider>
      </ErrorBoundary>
    );
  }
  const lifecycles = singleSpaReact<MountProps>({
    React,
    ReactDOMClient,
    rootComponent: Root,
    domElementGetter: ({ domElement }) => domElement,
    suppressComponentDidCatchWarning: true,
  });
  return {
    ...lifecycles,
    // React renders a transition in slices, between which the page takes input.
    mount: (props) => new Promise((resolve) => startTransition(() => resolve(lifecycles.mount(props)))),
  };
}

export function defineRemote<M extends Manifest>(manifest: M, { pages, parcels }: RemoteParts<M>): Remote {
  const named = Object.entries((parcels ?? {}) as Record<string, ComponentType>);
  return {
    app: lifecyclesOf(() => <CurrentPage manifest={manifest} pages={pages} />),
    parcels: Object.fromEntries(named.map(([name, Parcel]) => [name, lifecyclesOf(Parcel)])),
  };
}
