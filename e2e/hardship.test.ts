import { expect, test } from './fixtures';

const STORAGES = {
  blocked: () => {
    for (const name of ['localStorage', 'sessionStorage']) {
      Object.defineProperty(window, name, {
        get() {
          throw new DOMException('Blocked', 'SecurityError');
        },
      });
    }
  },
  full: () => {
    Storage.prototype.setItem = () => {
      throw new DOMException('Full', 'QuotaExceededError');
    };
  },
  corrupt: () => {
    Storage.prototype.getItem = () => '[{"text":7},null]';
  },
};

for (const [state, spoil] of Object.entries(STORAGES)) {
  test(`a member can close an alert and chat while storage is ${state}`, async ({ page, member }) => {
    const { results } = await (await page.request.get('/api/members')).json();
    const partner = results.find(({ id, fictional }) => id !== member.id && !fictional);
    await page.addInitScript(spoil);

    await page.goto('/members');
    await page.getByRole('button', { name: 'Hide this alert' }).first().click();
    await expect(page.getByText('Your profile has no photo yet')).toBeHidden();

    await page.goto(`/members/${partner.id}/chat`);
    await page.getByRole('textbox').fill('Hello');
    await page.getByRole('button', { name: 'Send for 2 credits' }).click();
    await expect(page.getByText('You have 8 credits')).toBeVisible();
  });
}

test('while the API cannot be reached the frame works, and a page recovers on request', async ({
  page,
  member,
  guard,
}) => {
  guard.expectErrors(/ERR_FAILED.*\/api\//);
  await page.goto(`/members/${member.id}`);
  await expect(page.getByRole('link', { name: 'Edit my profile' })).toBeVisible();
  await page.route('/api/**', (route) => route.abort());

  await page.getByRole('link', { name: 'Search members' }).click();
  await expect(page.getByText('The site cannot be reached.')).toBeVisible();
  await expect(page.getByRole('button', { name: 'Account' })).toBeVisible();

  await page.unrouteAll();
  await page.getByRole('button', { name: 'Try again' }).click();
  await expect(page.getByRole('list', { name: 'Members' })).toBeVisible();
});
