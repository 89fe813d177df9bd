import { sql } from 'drizzle-orm';
import { assemble } from '../assemble';
import { openPostgres } from '../base/database/postgres';
import { testServer } from '../testing';
import { aBuild } from '../testing/builds';
import { Client } from '../testing/client';
import { MIGRATIONS } from '../testing/database';
import { servedTo, startWith, Team } from '../testing/team';
import { PAGES } from '../testing/test-server';

const { TEST_DATABASE_URL } = process.env;

// The embedded database serves one process only.
(TEST_DATABASE_URL ? describe : describe.skip)('a second server on the same PostgreSQL database', () => {
  const server = testServer();

  /** It has connections and caches of its own, so only the database can tell it of a change. */
  async function startSecond() {
    const { config, clock, log, db } = server.services;
    const { rows } = await db.execute(sql`select current_database() as name`);
    const url = Object.assign(new URL(TEST_DATABASE_URL), { pathname: rows[0].name });
    const database = await openPostgres(url.href, MIGRATIONS, log);
    const app = await assemble({ config, clock, log, database, origin: '', pages: PAGES, background: false });
    return { app, stop: () => app.close().then(() => database.close()) };
  }

  test('follows a promotion and a rollback with no restart, and while its clock stands still', async () => {
    await startWith(server, [aBuild('shell', 's1'), aBuild('mf-pay', 'p1')]);
    const ops = await Team.create(server);
    const second = await startSecond();
    const visitor = new Client(second.app, server.site.domain);

    async function expectServedSoon(id) {
      await server.until(async () => (await servedTo(visitor, 'mf-pay')) === id);
      expect(await servedTo(visitor, 'mf-pay')).toBe(id);
    }

    try {
      await expectServedSoon('p1');
      await ops.publish(aBuild('mf-pay', 'p2'));
      await ops.promote('mf-pay', 'p2');
      await expectServedSoon('p2');
      await ops.rollBack('mf-pay');
      await expectServedSoon('p1');
    } finally {
      await second.stop();
    }
  });
});
