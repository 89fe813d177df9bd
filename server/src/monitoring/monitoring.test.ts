import { jest } from '@jest/globals';
import { SECOND } from '../base/clock';
import { takePort } from '../base/port';
import { testServer } from '../testing';
import { getOverWire } from '../testing/wire';
import { probe } from './readiness';

const server = testServer({ env: { METRICS_PORT: '0' } });
const UUID = /^[\da-f-]{36}$/;

afterEach(() => {
  jest.useRealTimers();
  jest.restoreAllMocks();
});

function breakDatabase(): void {
  const client = server.services.db.$client as { query: () => Promise<unknown> };
  jest.spyOn(client, 'query').mockRejectedValue(new Error('The connection is gone.'));
}

describe("a request's id", () => {
  const idOf = async (path: string, given = ''): Promise<unknown> =>
    (await getOverWire(server, path, { 'x-request-id': given })).headers['x-request-id'];

  test('is new for each, also for a refused one', async () => {
    const ids = await Promise.all(['/healthz', '/api/nothing', '/api/%E0%A4%A'].map((path) => idOf(path)));
    expect([...new Set(ids)]).toEqual(Array(3).fill(expect.stringMatching(UUID)));
  });

  test.each([
    [0, 'from-the-visitor', UUID],
    [1, 'from-the-proxy', /^from-the-proxy$/],
    [1, 'wren@example.com', UUID],
  ])('behind %i proxies, given as %s, is %s', async (proxies, given, expected) => {
    jest.replaceProperty(server.services.config, 'TRUSTED_PROXIES', proxies);
    expect(await idOf('/healthz', given)).toMatch(expected);
  });
});

describe('the metrics', () => {
  async function scrape(): Promise<string> {
    const port = await takePort({ HOST: '127.0.0.1', PORT: 0 });
    port.open((request, response) => server.app.metrics?.serve(request, response));
    const text = await (await fetch(`${port.origin}/metrics`)).text();
    await port.drain();
    return text;
  }

  test("count requests by their route's pattern, so that no address makes a new series", async () => {
    for (const id of [987601, 987602]) await getOverWire(server, `/api/chats/${id}`);
    const text = await scrape();
    expect(text).toContain('kindling_requests_total{method="GET",route="/api/chats/:id",status="403"} 2');
    expect(text).toContain('kindling_request_duration_seconds_count{method="GET",route="/api/chats/:id"} 2');
    expect(text).not.toContain('/98760');
  });

  test('count open streams, and jobs until they are done', async () => {
    const { email, id } = await server.member();
    await server.runJobs();
    server.eventsOf({ id });
    await server.visitor().post('/api/password-resets', { email });
    const waiting = /^kindling_jobs\{.*state="waiting"\} [1-9]/m;

    expect(await scrape()).toMatch(waiting);
    await server.runJobs();
    const text = await scrape();
    expect(text).not.toMatch(waiting);
    expect(text).toMatch(/^kindling_streams_open 1$.*^kindling_database_up 1$/ms);
  });

  test('can be read without the database, and say so', async () => {
    breakDatabase();
    expect(await scrape()).toMatch(/^kindling_database_up 0$/m);
  });
});

describe('readiness', () => {
  const status = async (): Promise<unknown> => (await getOverWire(server, '/healthz')).statusCode;

  test('follows the database', async () => {
    breakDatabase();
    expect(await status()).toBe(503);
    jest.restoreAllMocks();
    expect(await status()).toBe(200);
  });

  test('waits two seconds for a database that hangs', async () => {
    jest.useFakeTimers();
    const answer = probe(new Promise(() => undefined));
    jest.advanceTimersByTime(2 * SECOND);
    expect(await answer).toBeUndefined();
  });

  test('ends at a stop, while requests are still served', async () => {
    server.app.readiness.withdraw();
    expect(await status()).toBe(503);
    expect((await getOverWire(server, '/api/settings.php')).statusCode).toBe(200);
  });
});
