import { readFileSync } from 'node:fs';
import type { Locator, Page } from '@playwright/test';
import { TEMPLATES } from '../mf-landers/src/templates';
import { expect, test } from './fixtures';

const MESSAGES = JSON.parse(
  readFileSync(new URL('../mf-landers/lang/en.json', import.meta.url), 'utf8'),
) as Record<string, string>;

/** For a template whose main action comes after its questions. */
const ANSWERS_FIRST: Partial<Record<string, string[]>> = { transitionsvideolanding: ['Woman', 'Men'] };

function defaultText({ texts }: (typeof TEMPLATES)[number], field: string): string {
  return MESSAGES[texts[field]?.message ?? ''] ?? `no ${field}`;
}

function control(page: Page, name: string): Locator {
  return page.getByRole('link', { name, exact: true }).or(page.getByRole('button', { name, exact: true }));
}

test('each template is finished and leads to sign-up without scripts, and loads no other remote with them', async ({
  page,
  newBrowser,
}) => {
  const plain = await newBrowser({ javaScriptEnabled: false });
  for (const template of TEMPLATES) {
    await test.step(`${template.name} without scripts`, async () => {
      const headline = defaultText(template, 'headline');
      await plain.context().clearCookies();
      await plain.goto(`/landers/${template.name}?clickid=${template.name}`);
      await expect(plain.getByRole('heading', { level: 1 })).toHaveText(headline);
      expect(await plain.title()).toContain(headline);
      await expect(plain.getByRole('contentinfo')).toContainText('18');

      for (const answer of ANSWERS_FIRST[template.name] ?? []) {
        await plain.locator('label').getByText(answer, { exact: true }).click();
      }
      const signUp = plain.waitForRequest(/\/signup/);
      await control(plain, defaultText(template, 'action')).click();
      const cookies = await (await signUp).headerValue('cookie');
      const [, source = ''] = /kindling_source=([^;]+)/.exec(cookies ?? '') ?? [];
      expect(Buffer.from(source, 'base64url').toString()).toContain(`clickid=${template.name}`);
      await plain.waitForURL(/\/signup/);
    });
  }

  const remotes = new Set<string>();
  page.on('request', (request) => {
    const [, remote] = /\/releases\/(mf-\w+)\/.*\.js$/.exec(request.url()) ?? [];
    if (remote) remotes.add(remote);
  });
  for (const { name } of TEMPLATES) {
    await page.goto(`/landers/${name}`);
    await expect(page.locator('#root h1')).toBeVisible();
  }
  await page.goto('/landers/gallery');
  await page.locator('#root').getByText('Women', { exact: true }).click();
  expect([...remotes]).toEqual(['mf-landers']);

  await control(page, 'Sign up to see more').click();
  await expect(page.getByRole('dialog').getByRole('radio', { name: 'Women' })).toBeChecked();
  expect([...remotes]).toEqual(['mf-landers', 'mf-account']);
});

test("a lander's scripts wait for its pictures, but not for one that hangs", async ({ page }) => {
  await page.clock.install({ time: 0 });
  await page.clock.pauseAt(60_000);
  await page.route('**/media/*', () => undefined);
  await page.goto('/landers/gallery', { waitUntil: 'domcontentloaded' });
  await expect(page.locator('#prerendered h1')).toBeVisible();
  await expect(page.locator('script[src], link[as=script]')).toHaveCount(0);

  await page.clock.resume();
  await expect(page.locator('#root h1')).toBeVisible();
});
