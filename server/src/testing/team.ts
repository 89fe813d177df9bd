import type { Boot } from '@kindling/shared/manifest';
import { installBundledReleases } from '../releases/bundled';
import { RELEASES_CHANGED } from '../releases/registry';
import { notify } from '../base/database';
import { deployments, releaseEvents, releaseReports, releases } from '../releases/tables';
import { createToken } from '../tokens/tokens';
import { archiveOf, bundleOf, type BuildFiles } from './builds';
import type { Client, Reply } from './client';
import type { TestServer } from './test-server';

/** Someone with a token, on a host that is no site's. Each change has reached the server's cache when it returns. */
export class Team {
  constructor(
    private readonly server: TestServer,
    private readonly secret: string,
  ) {}

  static async create(server: TestServer, name = 'ops', packages: string[] | null = null): Promise<Team> {
    return new Team(server, (await createToken(server.services, { name, packages })).secret);
  }

  async call(
    method: 'get' | 'post' | 'delete',
    path: string,
    body?: object,
    headers: Record<string, string> = {},
  ): Promise<Reply> {
    const client = this.server.visitor({ domain: 'internal.example' });
    const all = { authorization: `Bearer ${this.secret}`, ...headers };
    const url = `/api/admin/${path}`;
    const reply = await (method === 'get' ? client.get(url, all) : client[method](url, body, all));
    await caughtUp(this.server);
    return reply;
  }

  upload(archive: Buffer, query = ''): Promise<Reply> {
    const form = new FormData();
    form.set('archive', new Blob([new Uint8Array(archive)]), 'release.tar.gz');
    return this.call('post', `releases?${query}`, form);
  }

  async publish(files: BuildFiles, query?: string): Promise<Reply> {
    return this.upload(await archiveOf(files), query);
  }

  promote(name: string, id: string, options: { percent?: number; site?: string } = {}): Promise<Reply> {
    return this.call('post', `releases/${name}/promotions`, { id, ...options });
  }

  rollBack(name: string, options: { site?: string } = {}): Promise<Reply> {
    return this.call('post', `releases/${name}/rollbacks`, options);
  }
}

/** Notifications arrive in order, so once one more has emptied the cache, all earlier ones have too. */
export async function caughtUp(server: TestServer): Promise<void> {
  const before = await server.app.registry();
  await notify(server.services.db, RELEASES_CHANGED, '');
  await server.until(async () => (await server.app.registry()) !== before);
}

/** Does what a start of the server does with these bundled builds, and gives its warnings. */
export async function startWith(server: TestServer, builds: BuildFiles[]): Promise<string[]> {
  const { services } = server;
  const warnings = await installBundledReleases(services, await bundleOf(services.config.DATA_DIR, builds));
  await caughtUp(server);
  return warnings;
}

export async function forgetReleases({ services }: TestServer): Promise<void> {
  for (const table of [releases, deployments, releaseEvents, releaseReports]) await services.db.delete(table);
}

export async function bootOf(browser: Client, path = '/login'): Promise<Boot> {
  const { body } = await browser.get(path);
  return JSON.parse(/<script id="boot"[^>]*>(.*?)<\/script>/.exec(String(body))?.[1] ?? '') as Boot;
}

/** The id of the release of a package that a browser gets with its next page. */
export async function servedTo(browser: Client, name: string): Promise<string | undefined> {
  return (await bootOf(browser)).releases.find((release) => release.name === name)?.id;
}
