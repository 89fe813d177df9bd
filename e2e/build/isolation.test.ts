import { appendFile, readdir, readFile, rm, stat, writeFile } from 'node:fs/promises';
import { join, relative } from 'node:path';
import { expect, test } from '@playwright/test';
import { copyCheckout, npm } from '../fixtures/checkout';

let copy: string;

test.beforeEach(async () => {
  test.slow();
  copy = await copyCheckout();
});
test.afterEach(() => rm(copy, { recursive: true, force: true }));

/** Each file of the packages, with the time it was last written. */
async function writeTimes(): Promise<Map<string, number>> {
  const times = new Map<string, number>();
  for (const folder of await readdir(copy, { withFileTypes: true })) {
    if (!folder.isDirectory() || /^(\.|node_modules)/.test(folder.name)) continue;
    for (const path of await readdir(join(copy, folder.name), { recursive: true })) {
      const file = join(copy, folder.name, path);
      const facts = await stat(file);
      if (facts.isFile()) times.set(relative(copy, file), facts.mtimeMs);
    }
  }
  return times;
}

test('a remote builds with nothing else built, and writes to no other package', async () => {
  const before = await writeTimes();
  await npm(copy, ['run', 'build', '--workspace', 'mf-likes']);

  const written = [...(await writeTimes())].filter(([path, time]) => before.get(path) !== time);
  const paths = written.map(([path]) => path);
  expect(paths).toContain('mf-likes/dist/remoteEntry.js');
  expect(paths.filter((path) => !path.startsWith('mf-likes/'))).toEqual([]);
});

test('the task cache rebuilds only what a change can reach', async () => {
  // What is asked here is which builds run, so each only notes that it did.
  const log = join(copy, 'builds.log');
  const noteBuild = `#!/usr/bin/env node
    import fs from 'node:fs';
    fs.mkdirSync('dist', { recursive: true });
    fs.writeFileSync('dist/built', '');
    fs.appendFileSync('../builds.log', process.cwd().split('/').at(-1) + ' ');`;
  for (const builder of ['tooling/bin/build.js', 'cli/build.js'])
    await writeFile(join(copy, builder), noteBuild);

  async function rebuiltAfter(...changed: string[]): Promise<string[]> {
    for (const file of changed) await appendFile(join(copy, file), '\n');
    await writeFile(log, '');
    await npm(copy, ['run', 'build']);
    return (await readFile(log, 'utf8')).split(' ').filter(Boolean).sort();
  }

  const all = await rebuiltAfter();
  expect(all).toEqual(expect.arrayContaining(['cli', 'shell', 'mf-chat', 'mf-likes']));

  const tests = [
    'shared/src/rules/age.test.ts',
    'shared/src/testing/index.ts',
    'server/src/chat/send.test.ts',
  ];
  expect(await rebuiltAfter(...tests)).toEqual([]);
  expect(await rebuiltAfter('mf-chat/src/app.tsx')).toEqual(['mf-chat']);
  expect(await rebuiltAfter('shell/lang/en.json', 'server/src/start.ts')).toEqual(['cli', 'shell']);
  expect(await rebuiltAfter('shared/src/rules/age.ts')).toEqual(all);
  expect(await rebuiltAfter('tooling/webpack/preset.js')).toEqual(all);
});
