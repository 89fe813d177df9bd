import { expect } from '@playwright/test';
import { test } from '../fixtures/with-servers';

test('`kindling site create` opens an installation that has no site', async ({ startServer }) => {
  const server = await startServer({ demo: false, seeded: false, env: { SECRET_KEY: 'k'.repeat(32) } });
  expect(server.output).toMatch(/Warning: DATABASE_URL is not set.*\nWarning: SMTP_URL is not set/);
  expect(server.output).toContain('kindling site create');
  const create = (...flags: string[]) =>
    server.run(['site', 'create', 'localhost', '--name', 'Ember', ...flags]);

  const refused = await create('--countries', 'UK', '--set', 'min_age=16');
  expect(refused.code).toBe(1);
  expect(refused.stderr).toMatch(
    /countries: "UK" is no country's code.*\nmin_age: Give a whole number from 18/,
  );

  const made = await create('--countries', 'ie,nl', '--language', 'nl', '--set', 'min_age=21');
  const origin = `http://localhost:${server.port}`;
  expect(made.stdout).toContain(`answers at ${origin},`);
  const settings = await (await fetch(`${origin}/api/settings.php`)).json();
  expect(settings).toMatchObject({
    name: 'Ember',
    countries: ['IE', 'NL'],
    domain_language: 'nl',
    min_age: 21,
  });

  expect((await create('--countries', 'IE')).stderr).toContain('localhost belongs to another site.');
  expect(await server.run(['site', 'check', 'localhost'])).toMatchObject({
    code: 1,
    stdout: expect.stringContaining('SMTP_URL'),
  });
});
