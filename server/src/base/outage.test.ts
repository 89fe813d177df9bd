import { eq } from 'drizzle-orm';
import { SITES_CHANGED } from '../sites/site';
import { siteHosts } from '../sites/tables';
import { testServer } from '../testing';
import { aBuild } from '../testing/builds';
import { Client } from '../testing/client';
import { startSecond } from '../testing/second-process';
import { startWith } from '../testing/team';
import { SECOND } from './clock';
import { notify } from './database';
import { announce } from './events';
import { Outage } from './outage';

const server = testServer({ env: { LOG_LEVEL: 'silent' } });

const answerOf = ({ status, headers }) => [status, headers['retry-after']];

test('a file store that is away gives 503 with Retry-After, and any other fault of it 500', async () => {
  const get = jest.spyOn(server.services.storage, 'get');
  const ask = () => server.visitor().get('/releases/shell/s1/entry.js');
  await startWith(server, [aBuild('shell', 's1')]);

  get.mockRejectedValueOnce(new Outage('The file store does not answer.'));
  expect(answerOf(await ask())).toEqual([503, '2']);
  get.mockRejectedValueOnce(new Error('The file store refused a request.'));
  expect(answerOf(await ask())).toEqual([500, undefined]);
  expect(answerOf(await ask())).toEqual([200, undefined]);
});

// The embedded database is never away.
(process.env.TEST_DATABASE_URL ? describe : describe.skip)('a process whose database is away', () => {
  const errand = { name: 'errand', retries: 0, run: jest.fn() };
  let second;

  beforeEach(async () => {
    // Only the ping and the leases run on intervals.
    jest.useFakeTimers({
      doNotFake: [
        'Date',
        'hrtime',
        'nextTick',
        'performance',
        'queueMicrotask',
        'setImmediate',
        'clearImmediate',
        'setTimeout',
        'clearTimeout',
      ],
    });
    second = await startSecond(server, { name: 'errands', jobs: [errand] });
  });
  afterEach(async () => {
    await second.stop();
    jest.useRealTimers();
  });

  async function memberOnSecond() {
    const client = new Client(second.app, server.site.domain);
    Object.assign(client.cookies, (await server.member()).cookies);
    return client;
  }

  async function someoneWaitsForLock() {
    const { rows } = await server.services.db.$client.query(
      "select from pg_stat_activity where datname = current_database() and wait_event_type = 'Lock'",
    );
    return rows.length > 0;
  }

  test('answers 503 with Retry-After, and takes the repeated write once it is back', async () => {
    const [member, partner] = [await memberOnSecond(), await server.member()];
    const path = `/api/members/${partner.id}/messages`;
    const send = () => member.post(path, { text: 'Hello' }, { 'idempotency-key': 'one' });

    await server.services.database.transaction(async (tx) => {
      await tx.$client.query('lock table messages');
      const halfway = send();
      await server.until(someoneWaitsForLock);
      second.relay.cut();
      expect(answerOf(await halfway)).toEqual([503, '2']);
    });
    expect(answerOf(await send())).toEqual([503, '2']);
    expect(answerOf(await member.get('/members', { accept: 'text/html' }))).toEqual([503, '2']);

    second.relay.mend();
    expect((await send()).status).toBe(200);
    expect((await member.get(path)).body.messages).toMatchObject([{ text: 'Hello' }]);
  });

  test('gives up its queries when the database falls silent', async () => {
    const member = await memberOnSecond();
    await member.get('/api/user.php');

    second.relay.silence();
    const waiting = member.get('/api/user.php');
    await server.until(
      () => second.app.services.db.$client.totalCount > second.app.services.db.$client.idleCount,
    );
    jest.advanceTimersByTime(16 * SECOND);

    expect(answerOf(await waiting)).toEqual([503, '2']);
    second.relay.mend();
    expect((await member.get('/api/user.php')).status).toBe(200);
  });

  test('ends its streams and empties its caches once it listens again', async () => {
    const { db } = server.services;
    const site = await server.addSite();
    await server.until(async () => Boolean(await second.app.findSite(site.domain)));
    const stream = { login: 1, send: jest.fn(), end: jest.fn() };
    second.app.services.streams.add(1, stream);

    second.relay.cut();
    await db.delete(siteHosts).where(eq(siteHosts.siteId, site.id));
    await notify(db, SITES_CHANGED, '');
    second.relay.mend();

    await server.until(() => stream.end.mock.calls.length > 0);
    expect(await second.app.findSite(site.domain)).toBeUndefined();
    await announce(server.services, 1, { type: 'account' });
    await server.until(() => stream.send.mock.calls.length > 0);
  });

  test('notes afterwards that a job ended meanwhile, and does not run it again', async () => {
    const { services } = second.app;
    const attempts = async () => {
      const { rows } = await server.services.db.$client.query(
        "select state, retry_count from pgboss.job where name = 'errand'",
      );
      return rows;
    };
    await services.jobs.work(services);
    const finish = await new Promise((onStarted) => {
      errand.run.mockImplementation(() => new Promise(onStarted));
      void services.jobs.enqueue(server.services.db, errand, {});
    });

    second.relay.cut();
    const query = jest.spyOn(services.db.$client, 'query');
    finish();
    await server.until(() => query.mock.calls.length > 0);
    await Promise.allSettled(query.mock.results.map(({ value }) => value));
    second.relay.mend();

    await server.until(async () => (await attempts())[0].state !== 'active');
    expect(await attempts()).toEqual([{ state: 'completed', retry_count: 0 }]);
  });
});
