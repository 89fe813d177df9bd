import type { Locator, Page } from '@playwright/test';
import {
  DESKTOP,
  expect,
  expectAccessible,
  join,
  mailedLink,
  OFFER_USED,
  PHONE,
  test,
  untilInteractive,
} from './fixtures';
import { drawPicture } from './fixtures/pictures';
import { skipSteps } from './fixtures/sign-up';

test.use({ ...PHONE, ownServer: {}, firstVisit: true });

const EMAIL = 'wren@example.com';

const link = (within: Page | Locator, name: string | RegExp) => within.getByRole('link', { name });
const button = (within: Page | Locator, name: string) => within.getByRole('button', { name, exact: true });
const history = (page: Page) => page.getByRole('group', { name: 'Chat history' });
const composer = (page: Page) => page.getByRole('textbox', { name: /^Message to/ });

async function expectScreen(page: Page, heading: string | RegExp) {
  await expect(page.getByRole('heading', { name: heading }).first()).toBeVisible();
  await expectAccessible(page);
}

async function expectLoaded(image: Locator) {
  await expect.poll(() => image.evaluate((img: HTMLImageElement) => img.naturalWidth)).toBeGreaterThan(100);
}

async function write(page: Page, text: string) {
  await composer(page).fill(text);
  await button(page, 'Send for 2 credits').click();
}

function goTo(page: Page, section: string) {
  return link(page.getByRole('navigation', { name: 'Main' }), section).click();
}

test('a visitor joins, matches, chats and pays, and a restart loses none of it', async ({
  page: wren,
  newBrowser,
  server,
  guard,
}) => {
  test.slow();
  const tobias = await newBrowser(DESKTOP);
  const other = await join(tobias.request, { name: 'Tobias Q', gender: 'male', looking_for: 'female' });
  for (const sky of ['teal', 'navy', 'plum']) {
    await expect(
      await tobias.request.post('/api/photos', { multipart: { photo: await drawPicture(sky) } }),
    ).toBeOK();
  }

  await test.step('Wren signs up from the home page, at first with a wrong address', async () => {
    const home = await wren.goto('/');
    expect(await home?.text()).toMatch(/<h1[^>]*>It starts with a/);
    await expectScreen(wren, 'For adults only');
    await button(wren, 'Enter').click();
    await untilInteractive(wren);
    await expectScreen(wren, 'It starts with a spark.');
    await link(wren, 'Create a free account').first().click();

    await wren.getByRole('radio', { name: 'A woman' }).check();
    await wren.getByRole('radio', { name: 'Men', exact: true }).check();
    await wren.getByLabel('Username').fill('Wren Q');
    await wren.getByLabel('E-mail').fill('wren.example.com');
    await wren.getByLabel('Password', { exact: true }).fill('a kettle on the boil');
    await wren.getByLabel('Day', { exact: true }).fill('9');
    await wren.getByLabel('Month').selectOption('March');
    await wren.getByLabel('Year').fill('1994');
    guard.expectErrors(/status of 422.*\/api\/signup/);
    await button(wren, 'Create account').click();

    await expect(wren.getByLabel('E-mail')).toHaveAccessibleDescription('Invalid email');
    await expect(wren.getByLabel('Username')).toHaveValue('Wren Q');
    await expectAccessible(wren);
    await wren.getByLabel('E-mail').fill(EMAIL);
    await button(wren, 'Create account').click();
    await skipSteps(wren, expectAccessible);
    await expectScreen(wren, 'Check your inbox');
  });

  await test.step('she confirms through the link in the mailbox', async () => {
    await mailedLink(wren.request, EMAIL);
    await wren.goto('/demo/mailbox');
    await expectScreen(wren, 'Mailbox');
    await link(wren, EMAIL).click();
    await expectScreen(wren, 'Confirm your e-mail address');
    await link(wren, /\/activate\?token=/).click();
    await expectScreen(wren, 'Your e-mail address is confirmed');
  });

  await test.step('she uploads a photo', async () => {
    await link(wren, 'Add a photo').click();
    await wren.getByLabel('Add photos').setInputFiles(await drawPicture('coral'));
    await expectLoaded(wren.getByRole('img', { name: 'Your photo 1' }));
    await expectAccessible(wren);
  });

  await test.step('she searches, opens a profile with a locked photo, and likes it', async () => {
    await goTo(wren, 'Search');
    await expect(link(wren, 'Tobias Q')).toBeVisible();
    await expectScreen(wren, 'Find your spark');
    await button(wren, 'Filters').click();
    await wren.getByLabel('Looking for').selectOption('Women');
    await expectAccessible(wren);
    await button(wren, 'Search').click();
    await expect(wren).toHaveURL(/gender=female/);
    await expect(link(wren, 'Tobias Q')).toBeHidden();
    await expect(wren.getByRole('button', { name: /^Like / }).first()).toBeVisible();
    await wren.goBack();

    await link(wren, 'Tobias Q').click();
    await expect(wren.getByRole('img', { name: 'Locked photo' })).toHaveCount(1);
    await button(wren, 'Like Tobias Q').click();
    await expect(button(wren, 'Like Tobias Q')).toHaveAttribute('aria-pressed', 'true');
    // Where the click left the page varies, and axe faults a button that is half under the dock.
    await expect(wren.getByRole('button', { name: /^Like (?!Tobias Q)/ }).first()).toBeVisible();
    await wren.evaluate(() => scrollTo({ top: document.documentElement.scrollHeight, behavior: 'instant' }));
    await expectScreen(wren, /Tobias Q/);
  });

  await test.step('Tobias likes her back, and both see the match', async () => {
    await tobias.goto('/likes');
    await expect(link(tobias, 'Wren Q')).toBeVisible();
    await expectScreen(tobias, 'Likes');
    await button(tobias, 'Like Wren Q').click();
    await expect(tobias.getByText('You and Wren Q like each other.')).toBeVisible();
    await expectScreen(tobias, "It's a match");
    await link(tobias.getByRole('dialog'), 'Say hello').click();
    await expectScreen(tobias, 'Say hello to Wren Q');

    await wren.goto('/likes/matches');
    await expect(link(wren, 'Tobias Q')).toBeVisible();
    await expectAccessible(wren);
  });

  await test.step('they chat live, until her 10 free credits are spent', async () => {
    await link(wren, 'Tobias Q').click();
    await link(wren, 'Send a message').click();
    await expectScreen(wren, 'Say hello to Tobias Q');
    await write(tobias, 'Coffee or <b>wine</b>?');
    await expect(history(wren)).toContainText('Coffee or <b>wine</b>?');

    for (const left of [8, 6, 4, 2, 0]) {
      await write(wren, `This leaves me ${left}`);
      await expect(history(tobias)).toContainText(`This leaves me ${left}`);
      await expect(wren.getByText(`You have ${left} credits`)).toBeVisible();
    }
    await write(wren, 'Why not both?');
    await expect(wren.getByText('You do not have enough credits')).toBeVisible();
    await expectAccessible(wren);
    await expectAccessible(tobias);
  });

  await test.step('she buys a bundle with her time bonus, on the stand-in', async () => {
    guard.expectErrors(OFFER_USED);
    await link(wren, 'Buy credits').click();
    await expect(link(wren, /^25 credits/)).toBeVisible();
    await expectScreen(wren, 'Choose your credits');
    await link(wren, /^25 credits/).click();
    await expect(button(wren, 'Pay €7.49')).toBeEnabled();
    await expectScreen(wren, 'Checkout');
    await button(wren, 'Pay €7.49').click();
    await expectScreen(wren, 'Test payment');
    await button(wren, 'Approve').click();
    await expectScreen(wren, '25 credits added');
  });

  await test.step('as a premium member she writes again, and sees every photo', async () => {
    await link(wren, 'Continue where you left off').click();
    await expect(composer(wren)).toHaveValue('Why not both?');
    await expect(history(tobias)).not.toContainText('Why not both?');
    await button(wren, 'Send for 2 credits').click();
    await expect(history(tobias)).toContainText('Why not both?');
    await expect(wren.getByText('You have 23 credits')).toBeVisible();

    await link(wren, 'View profile').click();
    await button(wren, 'Show photo 3').click();
    await expectLoaded(wren.getByRole('img', { name: 'Photo 3 of Tobias Q' }));
    await expect(wren.getByRole('img', { name: 'Locked photo' })).toHaveCount(0);
  });

  await test.step('after a restart all of it is still there', async () => {
    guard.expectErrors(/(ERR_CONNECTION_(REFUSED|RESET)|ERR_EMPTY_RESPONSE|status of 503).*\/api\//);
    await server.restart();

    await wren.reload();
    await expect(button(wren, 'Show photo 3')).toBeVisible();
    await wren.goto('/profile');
    await expectLoaded(wren.getByRole('img', { name: 'Your photo 1' }));
    await wren.goto('/likes/matches');
    await expect(link(wren, 'Tobias Q')).toBeVisible();
    await wren.goto(`/members/${other.id}/chat`);
    await expect(history(wren)).toContainText(/Coffee or.*This leaves me 0.*Why not both\?/s);
    await expect(wren.getByText('You have 23 credits')).toBeVisible();

    // His page stayed open all along.
    await write(wren, 'Still here');
    await expect(history(tobias)).toContainText('Still here');
  });
});
