import { once } from 'node:events';
import { createServer, type IncomingMessage, type Server, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import type { Config } from './config';
import { StartError } from './start-error';

type Handler = (request: IncomingMessage, response: ServerResponse) => void;

export interface Port {
  server: Server;
  number: number;
  /** The server's own address, as this machine reaches it. */
  origin: string;
  /** From now on requests go to the handler. */
  open(handler: Handler): void;
}

const starting: Handler = (_request, response) => {
  response
    .writeHead(503, { 'retry-after': '2', refresh: '2', 'content-type': 'text/plain' })
    .end('Starting…\n');
};

function explain(error: NodeJS.ErrnoException, { HOST, PORT }: Config): StartError {
  if (error.code === 'EADDRINUSE')
    return new StartError(`Port ${PORT} is taken: stop what uses it, or set PORT.`);
  if (error.code === 'EACCES') return new StartError(`This user may not listen on port ${PORT}: set PORT.`);
  return new StartError(`HOST is ${HOST}, which is not an address of this machine.`);
}

/** Takes the port before any data is touched, and answers 503 on it until it is opened. */
export async function takePort(config: Config): Promise<Port> {
  let handler = starting;
  const server = createServer((request, response) => handler(request, response));
  await once(server.listen(config.PORT, config.HOST), 'listening').catch((error: unknown) => {
    throw explain(error as NodeJS.ErrnoException, config);
  });
  const { address, port } = server.address() as AddressInfo;
  const host = ['0.0.0.0', '::'].includes(address) ? '127.0.0.1' : address;
  return {
    server,
    number: port,
    origin: `http://${host.includes(':') ? `[${host}]` : host}:${port}`,
    open(ready) {
      handler = ready;
    },
  };
}
