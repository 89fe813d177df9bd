import { readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { z } from 'zod';

const FILE = 'cli.json';

const connection = z.object({ url: z.string(), token: z.string() });

/** How the command reaches a server. */
export type Connection = z.infer<typeof connection>;

export async function readConnection(dataDir: string): Promise<Connection | undefined> {
  try {
    return connection.parse(JSON.parse(await readFile(join(dataDir, FILE), 'utf8')));
  } catch {
    return undefined;
  }
}

export async function writeConnection(dataDir: string, value: Connection): Promise<void> {
  await writeFile(join(dataDir, FILE), JSON.stringify(value), { mode: 0o600 });
}
