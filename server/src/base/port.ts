import { once } from 'node:events';
import { createServer, type IncomingMessage, type Server, type ServerResponse } from 'node:http';
import { Server as Listener, type AddressInfo } from 'node:net';
import { setImmediate as nextTurn } from 'node:timers/promises';
import { MINUTE, SECOND } from './clock';
import type { Config } from './config';
import { StartError } from './start-error';

/** How long requests under way may take once the server is told to stop. */
const GRACE = 15 * SECOND;
/** Longer than proxies keep an idle connection, so that they never send into one that is just closing. */
const KEEP_ALIVE = 75 * SECOND;
const MAX_WAITING_CONNECTIONS = 511;

const REQUEST_LIMITS = {
  maxHeaderSize: 16 * 1024,
  headersTimeout: 30 * SECOND,
  // The largest upload takes this long at about half a megabit a second.
  requestTimeout: 5 * MINUTE,
  connectionsCheckingInterval: 5 * SECOND,
};
/** Ends a connection whose client has stopped sending or reading. */
const MAX_SILENCE = 2 * MINUTE;

type Handler = (request: IncomingMessage, response: ServerResponse) => void;

export interface Port {
  server: Server;
  number: number;
  /** The server's own address, as this machine reaches it. */
  origin: string;
  /** From now on requests go to the handler. */
  open(handler: Handler): void;
  /**
   * Refuses new connections, and waits for the requests under way. Idle connections stay for `linger`
   * milliseconds: a proxy cannot repeat a write that it sent just as one was closed.
   */
  drain(linger?: number): Promise<void>;
}

const starting: Handler = (_request, response) => {
  response
    .writeHead(503, { 'retry-after': '2', refresh: '2', 'content-type': 'text/plain' })
    .end('Starting…\n');
};

function explain(error: NodeJS.ErrnoException, { HOST, PORT }: Address, prefix: string): StartError {
  if (error.code === 'EADDRINUSE')
    return new StartError(`Port ${PORT} is taken: stop what uses it, or set ${prefix}PORT.`);
  if (error.code === 'EACCES')
    return new StartError(`This user may not listen on port ${PORT}: set ${prefix}PORT.`);
  return new StartError(`${prefix}HOST is ${HOST}, which is not an address of this machine.`);
}

/** Closing the port would reset the connections that the system has taken and Node has not, one a turn. */
async function acceptWaiting(server: Server): Promise<void> {
  let accepted = 0;
  server.on('connection', () => accepted++);
  for (let seen = -1; seen < accepted && accepted < MAX_WAITING_CONNECTIONS;) {
    seen = accepted;
    // The first may end the current turn, in which the port has been looked at already.
    await nextTurn();
    await nextTurn();
  }
}

async function close(server: Server, linger: number): Promise<void> {
  await acceptWaiting(server);
  // The HTTP server's own `close` would end the idle connections at once.
  const closed = once(Listener.prototype.close.call(server), 'close');
  const from = performance.now() + linger;
  const sweep = setInterval(() => {
    if (performance.now() >= from) server.closeIdleConnections();
  }, SECOND / 10);
  const deadline = setTimeout(() => server.closeAllConnections(), GRACE);
  await closed;
  clearInterval(sweep);
  clearTimeout(deadline);
}

type Address = Pick<Config, 'HOST' | 'PORT'>;

/**
 * Takes the port before any data is touched. Until it is opened, reads get a 503, which a proxy takes to
 * another process. It may not do that with a write, so writes wait. `prefix` is that of the settings' names.
 */
export async function takePort(where: Address, prefix = ''): Promise<Port> {
  const held: Parameters<Handler>[] = [];
  let draining = false;
  let handler: Handler | undefined;
  const open = (ready: Handler): void => {
    handler = ready;
    for (const exchange of held.splice(0)) ready(...exchange);
  };

  const server = createServer({ ...REQUEST_LIMITS, keepAliveTimeout: KEEP_ALIVE }, (request, response) => {
    if (draining) response.setHeader('connection', 'close');
    if (handler) handler(request, response);
    else if (request.method === 'GET' || request.method === 'HEAD') starting(request, response);
    else held.push([request, response]);
  });
  server.timeout = MAX_SILENCE;
  await once(server.listen(where.PORT, where.HOST), 'listening').catch((error: unknown) => {
    throw explain(error as NodeJS.ErrnoException, where, prefix);
  });
  const { address, port } = server.address() as AddressInfo;
  const host = ['0.0.0.0', '::'].includes(address) ? '127.0.0.1' : address;
  return {
    server,
    number: port,
    origin: `http://${host.includes(':') ? `[${host}]` : host}:${port}`,
    open,
    async drain(linger = 0) {
      if (draining) return;
      draining = true;
      if (!handler) open(starting);
      await close(server, linger);
    },
  };
}
