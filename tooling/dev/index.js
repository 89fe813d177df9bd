import { once } from 'node:events';
import { createServer } from 'node:http';
import { releasedPackages, step, StepFailed } from '../workspace.js';
import { isLocal } from './addresses.js';
import { BUILDS_PATH, Builds } from './builds.js';
import { DemoServer } from './demo-server.js';
import { rewriteDocument } from './document.js';
import { forward } from './proxy.js';
import { findSite } from './running-site.js';

const DEFAULT_PORT = 3000;
const REPORTS_PATH = '/api/release-reports';

/**
 * @param {string[]} names
 * @returns {string[]} Fast Refresh needs React's development build, so the shell is always among them.
 */
function packagesFor(names) {
  const known = releasedPackages();
  const unknown = names.find((name) => !known.includes(name));
  if (unknown) throw new StepFailed(`There is no package ${unknown}. Choose from ${known.join(', ')}.`);
  return [...new Set(['shell', ...(names.length > 0 ? names : known)])];
}

/**
 * @param {number} port
 * @param {string} setting The variable that chooses the port.
 * @returns {Promise<import('node:http').Server>}
 */
async function listen(port, setting) {
  const server = createServer();
  try {
    await once(server.listen(port, process.env.HOST || '127.0.0.1'), 'listening');
    return server;
  } catch (error) {
    const { code, message } = /** @type {NodeJS.ErrnoException} */ (error);
    if (code === 'EADDRINUSE')
      throw new StepFailed(`Port ${port} is taken: stop what uses it, or set ${setting}.`);
    throw new StepFailed(`Check ${setting} and HOST: ${message}`);
  }
}

/**
 * Serves a site with hot reload until a signal ends it.
 * @param {string[]} names The remotes to develop against a running site. With none, it is all, on a demo of its own.
 * @returns {Promise<void>}
 */
export async function develop(names) {
  const packages = packagesFor(names);
  const { PORT, DEV_PORT, KINDLING_URL } = process.env;
  const sitePort = Number(PORT || DEFAULT_PORT);
  const running = names.length > 0 && (await findSite(KINDLING_URL || `http://localhost:${sitePort}`));
  const server = await (running
    ? listen(Number(DEV_PORT || sitePort + 1), 'DEV_PORT')
    : listen(sitePort, 'PORT'));
  const signalled = Promise.race(
    // Under npm, Ctrl+C arrives twice, so the listeners stay.
    ['SIGINT', 'SIGTERM'].map((signal) => new Promise((resolve) => process.on(signal, resolve))),
  );

  const site = running ? { address: async () => running, stop: async () => undefined } : new DemoServer();
  const starting = Builds.watch(packages);

  server.on('request', async (request, response) => {
    // Another site could point its own name at this machine, to read the source.
    if (!isLocal(`http://${request.headers.host}`)) return response.writeHead(403).end('Use localhost.\n');
    // What fails while developing must not count against the site's releases.
    if (request.url === REPORTS_PATH) return response.writeHead(204).end();
    const builds = await starting;
    if (request.url?.startsWith(BUILDS_PATH)) return builds.serve(request, response);
    return forward(request, response, {
      site: () => site.address(),
      rewrite: async (page) => rewriteDocument(page, await builds.current(), builds.matchRoute),
    });
  });

  async function start() {
    await step(`Building ${packages.join(', ')}${running ? '' : ' and the server'}`, () =>
      Promise.all([starting.then((builds) => builds.current()), site.address()]),
    );
    const { port } = /** @type {import('node:net').AddressInfo} */ (server.address());
    const origin = `http://${running && isLocal(running.href) ? running.hostname : 'localhost'}:${port}`;
    console.log(`\nKindling is ready at ${origin}`);
    console.log(
      running ? `  All else comes from ${running.origin}\n` : '  The tour, mailbox and logins are at /demo\n',
    );
    await signalled;
  }

  try {
    await Promise.race([start(), signalled]);
  } finally {
    server.close().closeAllConnections();
    await Promise.all([site.stop(), starting.then((builds) => builds.close())]);
  }
}
