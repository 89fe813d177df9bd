import { setFirstData } from '@kindling/shared/http';
import { i18n, I18nProvider, loadCatalogue } from '@kindling/shared/i18n';
import {
  BOOT_ELEMENT_ID,
  matchRoute,
  ROOT_ELEMENT_ID,
  SHELL,
  SHELL_FAILED_EVENT,
  SHELL_STARTED_EVENT,
  type Boot,
} from '@kindling/shared/manifest';
import { BrowserRouter, setReleases } from '@kindling/shared/router';
import { session } from '@kindling/shared/session';
import { startTransition } from 'react';
import { createRoot } from 'react-dom/client';
import { start } from 'single-spa';
import { App } from './app';
import { stayCurrent } from './current/stay-current';
import { runEffectsBeforeInput } from './frame/early-input';
import { keepAppBadge } from './installed/app-badge';
import { startWorker } from './installed/start-worker';
import { keepOffersCurrent } from './offers/keep-offers-current';
import { OfficeApp } from './office/office-app';
import { isChunkFailure, reloadForChunk } from './remotes/chunk-reload';
import { loadRemote, setLoadDeadline } from './remotes/loader';
import { reportLoad, reportUncaughtErrors } from './remotes/reports';

function elementById(id: string): HTMLElement {
  const element = document.getElementById(id);
  if (!element) throw new Error(`The document has no #${id}.`);
  return element;
}

async function main(): Promise<void> {
  const boot = JSON.parse(elementById(BOOT_ELEMENT_ID).textContent) as Boot;
  session.start(boot);
  setReleases(boot.releases);
  setFirstData(boot.data);
  setLoadDeadline(boot.loadDeadline);
  i18n.country = boot.settings.geoip_country;
  i18n.reset(boot.language, boot.labels);
  reportUncaughtErrors();
  runEffectsBeforeInput();
  const { owner, route } = matchRoute(boot.releases, location.pathname) ?? {};
  const inOffice = route?.layout === 'office';
  if (!inOffice) {
    stayCurrent();
    keepOffersCurrent();
    keepAppBadge();
    startWorker();
  }
  start();

  // The route's remote loads while the shell's own messages do. Its slot deals with a failure.
  if (owner && owner.name !== SHELL) loadRemote(owner).catch(() => undefined);

  const shell = boot.releases.find((release) => release.name === SHELL);
  if (!shell) throw new Error('The document names no shell.');
  i18n.add(await loadCatalogue(shell, boot.language));

  const root = createRoot(elementById(ROOT_ELEMENT_ID), { onUncaughtError: giveUp });
  dispatchEvent(new Event(SHELL_STARTED_EVENT));
  startTransition(() =>
    root.render(
      <I18nProvider>
        <BrowserRouter>{inOffice ? <OfficeApp /> : <App />}</BrowserRouter>
      </I18nProvider>,
    ),
  );
  reportLoad(shell);
}

/** The document then reports this shell, and loads the previous one or offers a retry. */
function giveUp(error: unknown): void {
  console.error('The shell failed.', error);
  if (isChunkFailure(error) && reloadForChunk()) return;
  dispatchEvent(new CustomEvent(SHELL_FAILED_EVENT, { detail: error }));
}

main().catch(giveUp);
