import { once } from 'node:events';
import type { ServerResponse } from 'node:http';
import { takePort, type Port } from './port';

let port: Port;

beforeEach(async () => {
  port = await takePort({ HOST: '127.0.0.1', PORT: 0 });
});
afterEach(() => port.drain());

test('until it is opened, a read is sent elsewhere and a write waits', async () => {
  expect((await fetch(port.origin)).status).toBe(503);
  const write = fetch(port.origin, { method: 'POST' });
  await once(port.server, 'request');

  port.open((_request, response) => response.end('served'));

  expect(await (await write).text()).toBe('served');
});

test('a write that waits for a start which fails gets an answer', async () => {
  const write = fetch(port.origin, { method: 'POST' });
  await once(port.server, 'request');
  await port.drain();
  expect((await write).status).toBe(503);
});

test('draining refuses new connections, and waits for a request under way', async () => {
  port.open(() => undefined);
  const underWay = fetch(port.origin);
  const [, response] = (await once(port.server, 'request')) as [unknown, ServerResponse];

  const drained = port.drain().then(() => response.writableEnded);
  while (port.server.listening) await new Promise((resolve) => setImmediate(resolve));
  await expect(fetch(port.origin)).rejects.toMatchObject({ cause: { code: 'ECONNREFUSED' } });
  response.end('finished');

  expect(await (await underWay).text()).toBe('finished');
  expect(await drained).toBe(true);
});
