import { readFileSync } from 'node:fs';
import { parse } from '@formatjs/icu-messageformat-parser';
import { setFirstData } from '@kindling/shared/http';
import { i18n, I18nProvider } from '@kindling/shared/i18n';
import { BrowserRouter, setReleases } from '@kindling/shared/router';
import { session } from '@kindling/shared/session';
import { render, type RenderResult } from '@testing-library/react';
import type { ReactNode } from 'react';
import type { Settings, User } from '../contract';
import type { Boot, LoadableRelease, Manifest } from '../manifest';
import { aCompany, aSite, aUser } from './samples';

/** Set by the Jest preset: the English messages of `shared` and of the package under test. */
declare const MESSAGE_FILES: string[];

/** The routes that packages link to in one another. A package is tested without the others. */
const LINKED_ROUTES = {
  index: '/',
  login: '/login',
  signup: '/signup',
  profile: '/profile',
  members: '/members',
  'members-id': '/members/{id}',
  'members-id-chat': '/members/{id}/chat',
  chats: '/chats',
  likes: '/likes',
  credits: '/credits',
  premium: '/premium',
};

export interface Situation {
  path?: string;
  /** Null is a visitor. */
  user?: User | null;
  settings?: Partial<Settings>;
  unread?: Boot['unread'];
  offers?: Boot['offers'];
  /** For a page of the back office: `anOffice()`. */
  office?: Boot['office'];
  /** The manifests of the packages under test. */
  manifests?: Manifest[];
}

function releaseOf(manifest: Manifest, index: number): LoadableRelease {
  const name = `package-${index}`;
  return {
    name,
    id: '',
    base: '/',
    container: name,
    entry: '',
    integrity: '',
    preload: [],
    languages: ['en'],
    manifest,
  };
}

/** Starts the session, the routes and the messages afresh, as the shell does. */
export function startSession({
  path = '/',
  user = aUser(),
  settings,
  unread,
  offers = [],
  office,
  manifests = [],
}: Situation = {}): void {
  const texts = MESSAGE_FILES.flatMap((file) =>
    Object.entries(JSON.parse(readFileSync(file, 'utf8')) as Record<string, string>),
  );
  const routes = Object.entries(LINKED_ROUTES).map(
    ([name, linked]) => ({ name, path: linked, layout: 'default', access: 'anyone' }) as const,
  );
  history.replaceState(null, '', path);
  i18n.reset('en', Object.fromEntries(texts.map(([id, text]) => [id, parse(text)])));
  setReleases([...manifests, { routes }].map(releaseOf));
  setFirstData({});
  session.start({
    settings: aSite(settings),
    company: aCompany(),
    user,
    offers,
    office,
    unread: unread ?? { messages: 0, likes: 0 },
  });
}

export function renderPage(page: ReactNode, situation?: Situation): RenderResult {
  startSession(situation);
  return render(
    <I18nProvider>
      <BrowserRouter>{page}</BrowserRouter>
    </I18nProvider>,
  );
}
