import { expect } from '@playwright/test';
import { test } from '../fixtures/with-servers';

test('`kindling staff` invites, lists and resets', async ({ server, request }) => {
  const email = 'cli.colleague@example.com';
  const staff = (...args: string[]) => server.run(['staff', ...args]);
  const statusOf = async ({ stdout }: { stdout: string }): Promise<number> => {
    const link = new URL(stdout.trim().split('\n').at(-1) ?? '');
    const data = { token: link.searchParams.get('token') };
    return (await request.post(`${link.origin}/api/admin/invitation-checks`, { data })).status();
  };

  expect(await staff('create', email, '--role', 'janitor')).toMatchObject({
    code: 1,
    stderr: expect.stringContaining('"janitor" is no role'),
  });
  const invited = await staff('create', email, '--role', 'Moderator, support', '--site', 'localhost');
  expect(await statusOf(invited)).toBe(200);
  expect((await staff('list')).stdout).toMatch(
    /cli\.colleague@example\.com +moderator, support +localhost +invited/,
  );

  const reset = await staff('reset', email.toUpperCase());
  expect(await statusOf(reset)).toBe(200);
  expect(await statusOf(invited)).not.toBe(200);
  expect(await staff('reset', 'nobody@example.com')).toMatchObject({
    code: 1,
    stderr: expect.stringContaining('No one on the staff'),
  });
});
