import { setFirstData, whenLoggedOut } from '@kindling/shared/http';
import { i18n, I18nProvider } from '@kindling/shared/i18n';
import { BOOT_ELEMENT_ID, matchRoute, ROOT_ELEMENT_ID, SHELL, type Boot } from '@kindling/shared/manifest';
import { BrowserRouter, setReleases } from '@kindling/shared/router';
import { session } from '@kindling/shared/session';
import { createRoot } from 'react-dom/client';
import { start } from 'single-spa';
import { App } from './app';
import { stayCurrent } from './current/stay-current';
import { loadCatalogue } from './remotes/catalogue';
import { loadRemote, setLoadDeadline } from './remotes/loader';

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
  i18n.reset(boot.language, boot.labels);
  whenLoggedOut(() => session.user.set(null));
  stayCurrent();
  start();

  // The route's remote loads while the shell's own messages do. Its slot deals with a failure.
  const owner = matchRoute(boot.releases, location.pathname)?.owner;
  if (owner && owner.name !== SHELL) loadRemote(owner).catch(() => undefined);

  const shell = boot.releases.find((release) => release.name === SHELL);
  if (shell) i18n.add(await loadCatalogue(shell));
  createRoot(elementById(ROOT_ELEMENT_ID)).render(
    <I18nProvider>
      <BrowserRouter>
        <App />
      </BrowserRouter>
    </I18nProvider>,
  );
}

void main();
