import { once } from 'node:events';
import { connect } from 'node:net';
import { text } from 'node:stream/consumers';
import { LOGIN_COOKIE } from '../accounts/logins';
import { MINUTE } from '../base/clock';
import { testServer } from '../testing';

const server = testServer();

function send(...lines) {
  const socket = connect(server.port.number, '127.0.0.1');
  socket.write([lines[0], `host: ${server.site.domain}`, ...lines.slice(1)].join('\r\n'));
  return socket;
}

async function openStream({ cookies }) {
  const socket = send('GET /api/events HTTP/1.1', `cookie: ${LOGIN_COOKIE}=${cookies[LOGIN_COOKIE]}`, '', '');
  await once(socket, 'readable');
  return socket;
}

const LOGIN = ['POST /api/user.php HTTP/1.1', 'content-type: application/json'];

test.each([
  ['headers of over 16 kB', 431, ['GET / HTTP/1.1', `cookie: ${'a'.repeat(16_400)}`, '', '']],
  ['a body that is announced too large', 413, [...LOGIN, 'content-length: 65537', '', '']],
  [
    'one that grows too large',
    413,
    [...LOGIN, 'transfer-encoding: chunked', '', '10001', 'a'.repeat(65_537)],
  ],
  ['two lengths', 400, [...LOGIN, 'content-length: 1', 'content-length: 2', '', '']],
])('%s: the answer is %d, and the connection ends', async (_name, status, lines) => {
  expect(await text(send(...lines))).toMatch(`HTTP/1.1 ${status} `);
});

test('a request that stalls is ended', async () => {
  const listener = server.port.server;
  expect(listener.timeout).toBe(2 * MINUTE);
  listener.timeout = 20;
  expect(await text(send(...LOGIN, 'content-length: 9', '', '{'))).toBe('');
  listener.timeout = 2 * MINUTE;
});

test("a member's 21st stream ends their oldest", async () => {
  const member = await server.member();
  const streams = [];
  for (let count = 0; count < 21; count++) streams.push(await openStream(member));

  let received = '';
  streams[0].on('data', (chunk) => (received += chunk));
  await server.until(() => received.endsWith('\r\n0\r\n\r\n'));
  expect(server.services.streams.count).toBe(20);
  for (const stream of streams) stream.destroy();
  await server.until(() => server.services.streams.count === 0);
});

test('a stream that is not read is cut off', async () => {
  const { streams } = server.services;
  const added = jest.spyOn(streams, 'add');
  const socket = await openStream(await server.member());
  const [, stream] = added.mock.lastCall;
  // More than the system's own buffers take.
  for (let count = 0; count < 200; count++) stream.send({ type: 'a'.repeat(100_000) });
  await server.until(() => streams.count === 0);
  expect(socket.bytesRead).toBeLessThan(20e6);
  socket.destroy();
});
