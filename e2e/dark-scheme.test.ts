import type { Page } from '@playwright/test';
import { DESKTOP, expect, expectAccessible, PHONE, test } from './fixtures';

// Looking at the demo member's likes and chats marks them as seen.
test.use({ colorScheme: 'dark', ownServer: {} });

async function expectScreen(page: Page, text: string | RegExp) {
  await expect(page.getByText(text).filter({ visible: true }).first()).toBeVisible();
  await expect(page.getByRole('status').filter({ hasText: 'Loading' })).toHaveCount(0);
  await expectAccessible(page);
}

async function visit(page: Page, screens: Record<string, string | RegExp>) {
  for (const [path, text] of Object.entries(screens)) {
    await page.goto(path);
    await expectScreen(page, text);
  }
}

async function logInAs(page: Page, name: string) {
  await visit(page, { '/demo': 'Log in with one click' });
  await page.getByRole('button', { name }).click();
  await page.waitForURL(/\/(chats|members)/);
}

for (const [name, screen] of Object.entries({ phone: PHONE, desktop: DESKTOP })) {
  test.describe(`on a ${name}`, () => {
    test.use(screen);

    test('every screen is accessible in the dark scheme', async ({ page, guard }) => {
      test.slow();
      guard.expectErrors(/status of 404.*\/no-such-page/);
      await visit(page, {
        '/': 'Three steps to a good conversation',
        '/signup': 'Create account',
        '/login': 'Welcome back',
        '/activate/error': 'Activation failed',
        '/no-such-page': 'This page could not be found',
        '/demo/mailbox': 'No mail yet',
      });

      await logInAs(page, 'Free member');
      await visit(page, {
        '/profile': 'Main photo',
        '/likes/received': 'Received',
        '/members': /members shown/,
      });
      await page
        .getByRole('link', { name: /Fictional/ })
        .first()
        .click();
      await expectScreen(page, 'is a fictional profile');

      await visit(page, { '/premium': 'per message', '/credits': 'per message' });
      await page.getByRole('link', { name: 'Popular' }).click();
      await expectScreen(page, 'Credit card');
      await page.getByRole('button', { name: /^Pay/ }).click();
      await expectScreen(page, 'Test payment');
      await page.getByRole('button', { name: 'Decline' }).click();
      await expectScreen(page, 'Payment failed or has been cancelled.');

      await logInAs(page, 'Premium member');
      await visit(page, { '/likes/matches': 'Matches', '/chats': 'Messages' });
      await page.getByRole('list', { name: 'Conversations' }).getByRole('link').first().click();
      await expectScreen(page, 'Add credits');
    });
  });
}
