import { existsSync } from 'node:fs';
import { mkdir, readFile, rename, writeFile } from 'node:fs/promises';
import { dirname } from 'node:path';
import { fileURLToPath } from 'node:url';
import { PGlite } from '@electric-sql/pglite';

/** Keeps a dump of an empty database, because one starts from it several times faster than from nothing. */
export default async function prepareTemplate() {
  if (process.env.TEST_DATABASE_URL) return;
  const { dependencies } = JSON.parse(await readFile(new URL('../package.json', import.meta.url), 'utf8'));
  const path = fileURLToPath(
    new URL(`../.cache/pglite-${dependencies['@electric-sql/pglite']}.tar`, import.meta.url),
  );
  process.env.PGLITE_TEMPLATE = path;
  if (existsSync(path)) return;

  const database = await PGlite.create();
  const dump = await database.dumpDataDir('none');
  await database.close();
  await mkdir(dirname(path), { recursive: true });
  await writeFile(`${path}.new`, Buffer.from(await dump.arrayBuffer()));
  await rename(`${path}.new`, path);
}
