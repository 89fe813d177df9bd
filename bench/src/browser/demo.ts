import { rmSync } from 'node:fs';
import { cp } from 'node:fs/promises';
import { Server } from '@kindling/e2e/fixtures/server';
import { progress } from '../benchmark';

/** Each build's demo is seeded once, and every benchmark gets a copy. */
const seeded = new Map<string | undefined, string>();

async function seed(command?: string): Promise<string> {
  progress('Seeding the demo');
  const server = await Server.create({ seeded: false, command });
  process.once('exit', () => rmSync(server.dataDir, { recursive: true, force: true }));
  try {
    await server.start();
  } finally {
    await server.stop();
  }
  return server.dataDir;
}

/** Runs `kindling start --demo` for as long as the work takes. */
export async function withDemo<T>(work: (origin: string) => Promise<T>, command?: string): Promise<T> {
  const folder = seeded.get(command) ?? (await seed(command));
  seeded.set(command, folder);
  const server = await Server.create({ seeded: false, command });
  try {
    await cp(folder, server.dataDir, { recursive: true });
    return await work((await server.start()).origin);
  } finally {
    await server.dispose();
  }
}

export const LANDERS = [
  'tinderswipe',
  'alonetonight',
  'collagelanding',
  'gallery',
  'iconslanding',
  'maplanding',
  'socialnetwork',
  'transitionsvideolanding',
  'video',
].map((name) => `/landers/${name}`);
