import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import pg from 'pg';
import { readConfig } from './base/config';
import { startServer } from './start';
import { aBuild, bundleOf } from './testing/builds';
import { createPostgresDatabase, MIGRATIONS } from './testing/database';
import { PAGES } from './testing/test-server';

// The embedded database serves one process only.
(process.env.TEST_DATABASE_URL ? test : test.skip)(
  'servers that start together on an empty database all start, and set it up once',
  async () => {
    const folder = await mkdtemp(join(tmpdir(), 'kindling-test-'));
    const releases = await bundleOf(folder, [aBuild('shell', 's1')]);
    const database = await createPostgresDatabase();
    const settings = {
      DATABASE_URL: database.url,
      SECRET_KEY: 'k'.repeat(32),
      PORT: '0',
      LOG_LEVEL: 'error',
    };
    const start = (host) =>
      startServer({
        config: readConfig({ ...settings, DATA_DIR: join(folder, host) }),
        migrations: MIGRATIONS,
        pages: PAGES,
        releases,
        onProgress: () => undefined,
      });
    const starts = await Promise.allSettled(['a', 'b', 'c'].map(start));
    const client = new pg.Client(database.url);
    try {
      expect(starts.filter(({ status }) => status === 'rejected')).toEqual([]);
      await client.connect();
      const { rows } = await client.query('select name, action from release_events');
      expect(rows).toEqual([{ name: 'shell', action: 'upgrade' }]);
    } finally {
      await client.end();
      await Promise.all(starts.map(({ value }) => value?.stop()));
      await database.drop();
      await rm(folder, { recursive: true });
    }
  },
);
