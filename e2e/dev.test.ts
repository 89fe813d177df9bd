import { cp, mkdir, readdir, rm, symlink, writeFile } from 'node:fs/promises';
import { basename, dirname, join } from 'node:path';
import { request as apiRequest } from '@playwright/test';
import { expect, mailedLink, signUp, test as base } from './fixtures';
import { Program, ROOT, type Environment } from './fixtures/program';
import { temporaryFolder } from './fixtures/server';

const PACKAGES = ['shared', 'shell', 'tooling', 'server', 'cli'];

const counterPage = (title: string): string => `
  import { useState } from 'react';
  export function CounterPage() {
    const [count, setCount] = useState(0);
    return <><h1>${title}</h1><button onClick={() => setCount(count + 1)}>Pressed {count} times</button></>;
  }`;

const NEW_REMOTE = {
  'package.json': '{ "type": "module" }',
  'lang/en.json': '{}',
  'webpack.config.js': `
    import { remotePreset } from '@kindling/tooling/webpack';
    export default remotePreset(import.meta.url);`,
  'src/manifest.ts': `
    export const manifest = { routes: [{ name: 'counter', path: '/counter', layout: 'default', access: 'anyone' }] };`,
  'src/app.tsx': `
    import { defineRemote } from '@kindling/shared/remote';
    import { CounterPage } from './counter-page';
    import { manifest } from './manifest';
    export default defineRemote(manifest, { pages: { counter: CounterPage } });`,
  'src/counter-page.tsx': counterPage('First draft'),
};

/** A checkout that a test may edit: copies of the source, and links to the installed libraries. */
async function copyCheckout(folder: string): Promise<void> {
  for (const name of [...PACKAGES, 'package.json', 'package-lock.json']) {
    await cp(join(ROOT, name), join(folder, name), {
      recursive: true,
      filter: (path) => basename(path) !== 'dist',
    });
  }
  const modules = join(folder, 'node_modules');
  await mkdir(join(modules, '@kindling'), { recursive: true });
  for (const name of PACKAGES) await symlink(join(folder, name), join(modules, '@kindling', name));
  for (const name of await readdir(join(ROOT, 'node_modules'))) {
    if (name !== '@kindling') await symlink(join(ROOT, 'node_modules', name), join(modules, name));
  }
}

interface Checkout {
  write: (path: string, content: string) => Promise<void>;
  dev: (names: string[], env: Environment) => Program;
}

const test = base.extend<{ checkout: Checkout }>({
  async checkout({}, use) {
    const cwd = await temporaryFolder();
    const runs: Program[] = [];
    await copyCheckout(cwd);
    await use({
      async write(path, content) {
        await mkdir(dirname(join(cwd, path)), { recursive: true });
        await writeFile(join(cwd, path), content);
      },
      dev(names, env) {
        const run = new Program(process.execPath, ['tooling/enter.js', 'dev', ...names], { cwd, env });
        runs.push(run);
        return run;
      },
    });
    for (const run of runs) await run.stop();
    await rm(cwd, { recursive: true });
  },
});

test('a new remote is edited against the running site, and keeps its state', async ({
  page,
  server,
  checkout,
  guard,
}) => {
  for (const [path, content] of Object.entries(NEW_REMOTE))
    await checkout.write(`mf-counter/${path}`, content);
  const dev = checkout.dev(['mf-counter'], { KINDLING_URL: server.origin, DEV_PORT: '0' });
  const [, origin] = await dev.printed(/Kindling is ready at (\S+)\n/);
  const retitle = (title: string) => checkout.write('mf-counter/src/counter-page.tsx', counterPage(title));

  await test.step("the site's own remotes run beside the development shell", async () => {
    await page.goto(`${origin}/`);
    await expect(page.getByRole('link', { name: 'Browse members' })).toBeVisible();
    await expect(page.locator('#prerendered, #shell-failed')).toHaveCount(0);
  });

  await test.step('an edit shows', async () => {
    await page.goto(`${origin}/counter`);
    await page.getByRole('button', { name: 'Pressed 0 times' }).click();
    await retitle('Second draft');
    await expect(page.getByRole('heading', { name: 'Second draft' })).toBeVisible();
  });

  await test.step('a compile error shows until it is mended', async () => {
    guard.expectErrors(/\[webpack-dev-middleware\]/);
    await retitle('Third <');
    await expect(page.frameLocator('iframe').getByText('Module build failed')).toBeVisible();
    await page.evaluate(async () => {
      // As the shell does when it is idle.
      const link = Object.assign(document.createElement('link'), {
        rel: 'prefetch',
        href: '/__dev__/mf-counter/app.js?idle',
      });
      document.head.append(link);
      await new Promise((resolve) => link.addEventListener('load', resolve));
    });
    await retitle('Third draft');
    await expect(page.getByRole('heading', { name: 'Third draft' })).toBeVisible();
    await expect(page.locator('iframe')).toHaveCount(0);
  });

  await expect(page.getByRole('button', { name: 'Pressed 1 times' })).toBeVisible();
  // An open page would report its lost connections when the command stops.
  await page.close();
});

test('with no name it starts a demo of its own, whose mail links to the one address', async ({
  page,
  checkout,
}) => {
  const [, origin] = await checkout.dev([], { PORT: '0' }).printed(/Kindling is ready at (\S+)\n/);
  const request = await apiRequest.newContext({ baseURL: origin });
  const { email } = await signUp(request);
  expect((await mailedLink(request, email)).origin).toBe(origin);
  await request.dispose();

  await page.goto(`${origin}/login`);
  await expect(page.getByRole('heading', { level: 1 })).toBeVisible();
  await page.close();
});

test('an unknown name is refused in one line', async ({ checkout }) => {
  const { code, stderr } = await checkout.dev(['mf-nothing'], {}).ended;

  expect(stderr).toBe('There is no package mf-nothing. Choose from shell.\n');
  expect(code).toBe(1);
});
