import { once } from 'node:events';
import { realpath, rm } from 'node:fs/promises';
import { connect, createServer, type Server } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { StartError } from '../start-error';
import { hashToken } from '../tokens';

const MAX_SOCKET_PATH_BYTES = 100;

function socketFor(folder: string): string {
  const name = `kindling-${hashToken(folder).slice(0, 16)}`;
  if (process.platform === 'win32') return `\\\\.\\pipe\\${name}`;
  const inside = join(folder, 'server.lock');
  return Buffer.byteLength(inside) <= MAX_SOCKET_PATH_BYTES ? inside : join(tmpdir(), name);
}

async function isAnswered(socket: string): Promise<boolean> {
  const client = connect(socket);
  try {
    await once(client, 'connect');
    return true;
  } catch {
    return false;
  } finally {
    client.destroy();
  }
}

async function hold(socket: string): Promise<Server | undefined> {
  const server = createServer((client) => client.destroy()).unref();
  try {
    await once(server.listen(socket), 'listening');
    return server;
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code === 'EADDRINUSE') return undefined;
    throw error;
  }
}

/**
 * Keeps a second process out of the folder, which the embedded database does not do by itself.
 * The lock is a listening socket: unlike a file with a process id, it ends with its process.
 */
export async function lockFolder(folder: string): Promise<() => Promise<void>> {
  const socket = socketFor(await realpath(folder));
  let server = await hold(socket);
  if (!server && !(await isAnswered(socket))) {
    await rm(socket, { force: true });
    server = await hold(socket);
  }
  if (!server) {
    throw new StartError(
      `Another Kindling server is using the data folder ${folder}: stop it, or set DATA_DIR.`,
    );
  }
  return async () => {
    await once(server.close(), 'close');
  };
}
