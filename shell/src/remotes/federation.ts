import type { LoadableRelease } from '@kindling/shared/manifest';
import type { Remote } from '@kindling/shared/remote';
import { getInstance, type ModuleFederation } from '@module-federation/enhanced/runtime';

const hashes = new Map<string, string>();
let count = 0;

function createScript({ url }: { url: string }): HTMLScriptElement {
  const integrity = hashes.get(url);
  if (!integrity) throw new Error(`No hash is known for ${url}.`);
  return Object.assign(document.createElement('script'), { src: url, integrity, crossOrigin: 'anonymous' });
}

function runtime(): ModuleFederation {
  const instance = getInstance();
  if (!instance) throw new Error('The federation runtime has not started.');
  instance.registerPlugins([{ name: 'integrity', createScript }]);
  return instance;
}

/** Each call registers a new name: registering one again by force would drop the shell's shared modules. */
export async function importApp(release: LoadableRelease, base: string): Promise<Remote> {
  const name = `${release.container}_${count++}`;
  const entry = new URL(base + release.entry, location.href).href;
  hashes.set(entry, release.integrity);
  const federation = runtime();
  federation.registerRemotes([{ name, entry, entryGlobalName: release.container }]);
  const app = await federation.loadRemote<{ default?: Remote }>(`${name}/app`);
  if (!app?.default?.app) throw new Error(`${release.name} exports no remote.`);
  return app.default;
}

/** Removes what a failed load left behind, which the next would otherwise find and reuse. */
export function forgetContainer({ container }: LoadableRelease): void {
  Object.assign(window, { [container]: undefined, [`webpackChunk${container}`]: undefined });
  for (const script of document.querySelectorAll(`script[data-webpack^="${container}:"]`)) script.remove();
}
