import { once } from 'node:events';
import { createServer, type RequestListener } from 'node:http';
import type { AddressInfo } from 'node:net';
import { afterAll, beforeAll, beforeEach } from '@jest/globals';

interface Receiver {
  port: number;
  /** The path and query of each request in this test. */
  received: string[];
  answer: RequestListener;
}

const accept: RequestListener = (_request, response) => response.end('OK');

/** An HTTP server on loopback, for the tests of one file. */
export function testReceiver(): Receiver {
  const receiver: Receiver = { port: 0, received: [], answer: accept };
  const server = createServer((request, response) => {
    receiver.received.push(request.url ?? '');
    receiver.answer(request, response);
  });
  beforeAll(async () => {
    await once(server.listen(0, '127.0.0.1'), 'listening');
    receiver.port = (server.address() as AddressInfo).port;
  });
  beforeEach(() => {
    Object.assign(receiver, { received: [], answer: accept });
  });
  afterAll(() => server.close().closeAllConnections());
  return receiver;
}
