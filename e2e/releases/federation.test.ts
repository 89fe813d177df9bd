import type { Locator, Page } from '@playwright/test';
import { join, untilInteractive } from '../fixtures';
import { countDocuments, expect, heading, tab, test } from './fixtures';

const POLL_INTERVAL_MS = 60_000;
const ORDER_POLL_MS = 3000;

const SCREENS = {
  members: { link: (page: Page) => tab(page, 'Search'), title: 'Find your spark' },
  chats: { link: (page: Page) => tab(page, 'Messages'), title: 'Messages' },
  likes: { link: (page: Page) => tab(page, 'Likes'), title: 'Likes' },
  premium: {
    link: (page: Page) => page.getByRole('banner').getByRole('link', { name: /premium/i }),
    title: /premium/i,
  },
};

async function visit(page: Page, name: keyof typeof SCREENS) {
  await SCREENS[name].link(page).click();
  await expectAt(page, name);
}

async function expectAt(page: Page, name: keyof typeof SCREENS) {
  await expect(page).toHaveURL(new RegExp(`/${name}(\\?|$)`));
  await expect(heading(page, SCREENS[name].title)).toBeVisible();
  await expect(SCREENS[name].link(page)).toHaveAttribute('aria-current', 'page');
  await expect(page.getByRole('banner').locator('[aria-current]')).toHaveCount(1);
}

async function logOut(page: Page) {
  await page.getByRole('button', { name: 'Account' }).click();
  await page.getByRole('button', { name: 'Logout' }).click();
  await expect(heading(page, 'It starts with a spark.')).toBeVisible();
  await untilInteractive(page);
}

/** Runs in the page, which alone knows when it has an answer. */
function countOpenCalls() {
  const open = new Set<XMLHttpRequest>();
  Object.assign(window, { openCalls: open });
  window.XMLHttpRequest = class extends XMLHttpRequest {
    override send(body?: XMLHttpRequestBodyInit | null) {
      open.add(this);
      this.addEventListener('loadend', () => open.delete(this));
      super.send(body);
    }
  };
}

/** A poll that comes while the last is under way waits for it, so the clock may only move on after this. */
async function untilAnswered(page: Page) {
  await expect.poll(() => page.evaluate('openCalls.size')).toBe(0);
  // A page's requests are seen in order, so one more shows that all before it have been.
  await page.evaluate(() => fetch('/healthz').then((answer) => answer.text()));
}

/** Stops the clock just after a poll, so that the next is a whole interval away. */
async function stopClock(page: Page) {
  await page.clock.pauseAt((await page.evaluate(() => Date.now())) + POLL_INTERVAL_MS);
  await untilAnswered(page);
}

test.beforeEach(({ member }) => void member);
test.beforeEach(({ page }) => page.addInitScript(countOpenCalls));

test('address, tab and content agree after links of the shell and of a remote, Back and Forward', async ({
  page,
}) => {
  await page.goto('/chats');
  const documents = countDocuments(page);
  await visit(page, 'likes');
  await page
    .getByRole('main')
    .getByRole('link', { name: /^Matches/ })
    .click();
  await page.getByRole('main').getByRole('link', { name: 'Search members' }).click();
  await expectAt(page, 'members');

  await page.goBack();
  await expect(page).toHaveURL('/likes/matches');
  await expect(page.getByRole('heading', { name: 'No matches yet' })).toBeVisible();
  await expect(tab(page, 'Likes')).toHaveAttribute('aria-current', 'page');
  await page.goBack();
  await expectAt(page, 'likes');
  await expect(page.getByRole('heading', { name: 'No matches yet' })).toBeHidden();
  await page.goBack();
  await expectAt(page, 'chats');
  await page.goForward();
  await expectAt(page, 'likes');
  expect(documents()).toBe(0);
});

test("credits that a remote learns of show in the shell's bar at once", async ({ page, newBrowser }) => {
  // With no live events, and a clock that stops short of the shell's next poll, only the remote can tell the shell.
  await page.route('**/api/events*', () => undefined);
  const [bundle] = (await (await page.request.get('/api/bundles')).json()).bundles;
  const ordered = await page.request.post('/api/orders', { data: { bundle: bundle.id, method: 'card' } });
  const { order, redirect_url } = await ordered.json();
  await page.clock.install();
  await page.goto(`/transactions/${order.id}`);
  await expect(SCREENS.premium.link(page)).toBeVisible();
  await expect(heading(page, /./)).toBeVisible();
  await stopClock(page);
  const documents = countDocuments(page);

  const provider = await newBrowser();
  await provider.goto(redirect_url);
  await provider.getByRole('button', { name: 'Approve' }).click();
  const isPaid = async () =>
    (await (await page.request.get(`/api/orders/${order.id}`)).json()).order.status === 'completed';
  await expect.poll(isPaid).toBe(true);
  await provider.waitForURL(/\/transactions\//);
  await expect(provider.getByRole('heading', { level: 1 })).toBeVisible();
  await page.clock.runFor(ORDER_POLL_MS);

  await expect(heading(page, `${bundle.credits} credits added`)).toBeVisible();
  await expect(page.getByRole('banner').getByRole('link', { name: /^Credits/ })).toBeVisible();
  await expect(SCREENS.premium.link(page)).toBeHidden();
  expect(documents()).toBe(0);
  await page.clock.resume();
});

test('after a visit to every remote there is one React and one poll, and logout ends it all', async ({
  page,
}) => {
  await page.addInitScript(() => {
    const renderers: unknown[] = [];
    const hook = { supportsFiber: true, inject: (renderer: unknown) => renderers.push(renderer) };
    Object.assign(window, { renderers, __REACT_DEVTOOLS_GLOBAL_HOOK__: hook });
  });
  let polls = 0;
  page.on('request', (request) => (polls += Number(request.url().includes('/api/user.php'))));
  await page.route('**/api/events*', () => undefined);
  await page.clock.install();
  await page.goto('/profile');
  await expect(page.getByLabel('Add photos')).toBeAttached();
  for (const name of ['members', 'chats', 'likes', 'premium'] as const) await visit(page, name);
  expect(await page.evaluate('renderers.length')).toBe(1);

  async function pollsInNextInterval() {
    const before = polls;
    await page.clock.fastForward(POLL_INTERVAL_MS);
    await untilAnswered(page);
    return polls - before;
  }
  await stopClock(page);
  expect([await pollsInNextInterval(), await pollsInNextInterval()]).toEqual([1, 1]);

  await page.clock.resume();
  await logOut(page);
  expect(await pollsInNextInterval()).toBe(0);
  await page.goto('/chats');
  await expect(heading(page, 'Welcome back')).toBeVisible();
});

function stylesIn(area: Locator) {
  return area.evaluate(async (root) => {
    const willEnd = (animation: Animation) => Number.isFinite(animation.effect?.getComputedTiming().endTime);
    await document.fonts.ready;
    for (const animation of document.getAnimations().filter(willEnd)) animation.finish();
    return [...root.querySelectorAll('*')].map((element) => {
      const style = getComputedStyle(element);
      return `${element.tagName} ${[...style].map((name) => `${name}:${style.getPropertyValue(name)}`).join(';')}`;
    });
  });
}

test('two remotes have the same styles in whichever order they are visited', async ({ page }) => {
  const loaded = {
    likes: page.getByRole('main').getByRole('heading', { level: 2 }),
    premium: page.getByRole('link', { name: /^25 credits/ }),
  };
  async function stylesAfter(first: keyof typeof loaded, second: keyof typeof loaded) {
    const styles: Record<string, string[]> = {};
    await page.goto(`/${first}`);
    for (const name of [first, second]) {
      await visit(page, name);
      await expect(loaded[name]).toBeVisible();
      styles[name] = await stylesIn(page.getByRole('main'));
    }
    return styles;
  }

  expect(await stylesAfter('premium', 'likes')).toEqual(await stylesAfter('likes', 'premium'));
});

test('a message whose reply is lost is sent once and paid once', async ({ page, newBrowser, guard }) => {
  const other = await join((await newBrowser()).request, { gender: 'male' });
  const address = `/api/members/${other.id}/messages`;
  let posts = 0;
  await page.route(`**${address}`, async (route) => {
    if (route.request().method() !== 'POST' || ++posts > 1) return route.continue();
    await route.fetch();
    return route.abort('connectionreset');
  });
  guard.expectErrors(/ERR_CONNECTION_RESET.*\/messages/);
  await page.goto(`/members/${other.id}/chat`);

  const repeated = page.waitForResponse(
    (answer) => answer.request().method() === 'POST' && answer.url().endsWith(address),
  );
  await page.getByRole('textbox', { name: /^Message to/ }).fill('Only once');
  await page.getByRole('button', { name: 'Send for 2 credits' }).click();
  await repeated;

  await expect(page.getByText('You have 8 credits')).toBeVisible();
  await expect(page.getByRole('group', { name: 'Chat history' }).getByText('Only once')).toHaveCount(1);
  expect(posts).toBe(2);
  expect((await (await page.request.get(address)).json()).messages).toHaveLength(1);
  expect((await (await page.request.get('/api/user.php')).json()).user.credits).toBe(8);
});
