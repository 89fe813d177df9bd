import { testServer } from '../testing';
import { JobLeases } from './job-leases';
import { JobQueue } from './jobs';

const errand = { name: 'errand', retries: 0, run: jest.fn() };
const server = testServer({ extension: { name: 'errands', jobs: [errand] } });

const query = async (text, values) => (await server.services.db.$client.query(text, values)).rows;

/** A job that some process took, and last gave a sign of so many seconds ago. */
async function takenJob(seconds, earlierAttempts = 0) {
  await server.services.jobs.enqueue(server.services.db, errand, {});
  const [{ id }] = await query(
    `update pgboss.job set state = 'active', started_on = now() - $1 * interval '1 second', retry_count = $2
     where name = 'errand' returning id`,
    [seconds, earlierAttempts],
  );
  return id;
}

beforeEach(() => query('delete from pgboss.job'));

test('a job whose process has died runs again, also one without retries', async () => {
  await takenJob(21);

  expect(await new JobLeases(server.services.db.$client).round()).toEqual(['errand']);
  await server.runJobs();
  expect(errand.run).toHaveBeenCalledTimes(1);
});

test('a job stays with a process that still runs it, however long that takes', async () => {
  const [own, other] = [1, 2].map(() => new JobLeases(server.services.db.$client));

  await own.hold(await takenJob(100), async () => {
    expect(await own.round()).toEqual([]);
    expect(await other.round()).toEqual([]);
  });
});

test('a job that outlived three more processes than it has retries is not put back', async () => {
  await takenJob(21, 3);

  expect(await new JobLeases(server.services.db.$client).round()).toEqual([]);
});

test('after an outage, other processes get one round to show that they are alive', async () => {
  const client = server.services.db.$client;
  const leases = new JobLeases(client);
  await takenJob(60);
  jest.spyOn(client, 'query').mockRejectedValueOnce(new Error('Connection terminated'));

  await expect(leases.round()).rejects.toThrow();
  expect([await leases.round(), await leases.round()]).toEqual([[], ['errand']]);
});

test('a start changes only the queues whose settings have changed', async () => {
  const { database, domains, log } = server.services;
  const changed = domains
    .flatMap(({ jobs = [] }) => jobs)
    .map((job) => (job === errand ? { ...job, retries: 2 } : job));
  await query('update pgboss.queue set updated_on = created_on');
  const queue = new JobQueue(database, changed, { log, background: false });
  await queue.open();
  await queue.close();

  expect(await query('select name, retry_limit from pgboss.queue where updated_on > created_on')).toEqual([
    { name: 'errand', retry_limit: 2 },
  ]);
});
