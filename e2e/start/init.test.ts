import { readFile, stat } from 'node:fs/promises';
import { join } from 'node:path';
import { expect, test } from '@playwright/test';
import { Server } from '../fixtures/server';

const FLAGS = ['--site', 'localhost', '--name', 'Ember', '--owner', 'you@example.com', '--countries'];

let server: Server;
const init = (...flags: string[]) => server.run(['init', ...flags], { GIPHY_API_KEY: 'a #key' });
const settingsFile = () => join(server.dataDir, 'kindling.env');

// One database serves all of them, because making one is most of their time.
test.describe.configure({ mode: 'serial' });
test.beforeAll(async () => {
  server = await Server.create({ demo: false, seeded: false });
});
test.afterAll(() => server.dispose());

test('`kindling init` names the flags that it lacks, and one that is wrong', async () => {
  expect(await init('--name', 'Ember')).toMatchObject({
    code: 1,
    stderr: expect.stringContaining('Give --site, --countries and --owner'),
  });
  expect(await init(...FLAGS, 'UK')).toMatchObject({
    code: 1,
    stderr: expect.stringContaining('--countries: "UK" is no country'),
  });
});

test('it makes a site, an owner, a token, and settings that only its user can read', async () => {
  const { code, stdout } = await init(...FLAGS, 'NL');

  expect(code).toBe(0);
  expect(stdout).toMatch(/Site +http:\/\/localhost:3000\nOwner +you@example.com\nToken +\S{20}/);
  expect(stdout).toContain('http://localhost:3000/admin/invitation');
  expect(await readFile(settingsFile(), 'utf8')).toMatch(/^SECRET_KEY='.{43}'$.*^GIPHY_API_KEY='a #key'$/ms);
  expect((await stat(settingsFile())).mode & 0o777).toBe(0o600);
});

test('run again, it changes nothing', async () => {
  const before = await readFile(settingsFile(), 'utf8');
  const { stdout } = await init('--site', 'other.example');

  expect(stdout).toContain('http://localhost:3000 (unchanged)');
  expect(stdout).not.toMatch(/Token|invitation/);
  expect(await readFile(settingsFile(), 'utf8')).toBe(before);
});

test('the installation starts neither with another key nor as a demo', async () => {
  expect(await server.run(['start'], { PORT: '0', SECRET_KEY: 'k'.repeat(32) })).toMatchObject({
    code: 1,
    stderr: expect.stringContaining('This database was set up with another SECRET_KEY'),
  });
  expect(await server.run(['start', '--demo'], { PORT: '0' })).toMatchObject({
    code: 1,
    stderr: expect.stringContaining('kindling.env belongs to a real installation'),
  });
});
