import { testServer } from '../testing';
import { aBuild } from '../testing/builds';
import { Client } from '../testing/client';
import { startSecond } from '../testing/second-process';
import { servedTo, startWith, Team } from '../testing/team';

const { TEST_DATABASE_URL } = process.env;

// The embedded database serves one process only.
(TEST_DATABASE_URL ? describe : describe.skip)('a second server on the same PostgreSQL database', () => {
  const server = testServer();

  test('follows a promotion and a rollback with no restart, and while its clock stands still', async () => {
    await startWith(server, [aBuild('shell', 's1'), aBuild('mf-pay', 'p1')]);
    const ops = await Team.create(server);
    const second = await startSecond(server);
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
