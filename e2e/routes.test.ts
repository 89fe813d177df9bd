import type { AnswerOf } from '@kindling/shared/contract';
import type { Page } from '@playwright/test';
import { expect, test } from './fixtures';

/** An address, and a heading that its own page has. */
type Route = [path: string, heading: string | RegExp];

async function answerOf<Answer>(page: Page, address: string): Promise<Answer> {
  const response = await page.request.get(address);
  await expect(response).toBeOK();
  return (await response.json()) as Answer;
}

/** After the first, the app moves on without a reload, as by its own links: that is several times as quick. */
async function expectPages(page: Page, start: string, routes: Route[]): Promise<void> {
  await page.goto(start);
  for (const [path, name] of routes) {
    await test.step(path, async () => {
      await page.evaluate((address) => {
        history.pushState(null, '', address);
        dispatchEvent(new PopStateEvent('popstate'));
      }, path);
      await expect(page.getByRole('main').getByRole('heading', { name }).first()).toBeVisible();
      expect(page.url()).toContain(path);
    });
  }
}

// Videos and drifting artwork would only cost time.
test.use({ contextOptions: { reducedMotion: 'reduce' } });

test('every route shows its own page', async ({ page, guard }) => {
  test.slow();
  // A mailed link is opened here without a valid token.
  guard.expectErrors(/status of 4\d\d.*\/api\/(complete-signup|password-resets|mail-change)/);
  const { profiles } = await answerOf<AnswerOf<'GET /api/landers/{template}'>>(page, '/api/landers/gallery');
  const [shown] = profiles;
  if (!shown) throw new Error('The demo has no public profile.');

  await expectPages(page, '/login', [
    ['/login', 'Welcome back'],
    ['/', 'It starts with a spark.'],
    ['/signup', 'Let’s get you started'],
    ['/complete-signup', 'This link has expired or was already used'],
    ['/reset-password', 'Reset your password'],
    ['/reset-password/do?token=x', 'Link expired or invalid'],
    ['/mail-change/do?token=x', 'This link cannot be used'],
    ['/activate/error', 'Activation failed'],
    ['/account-deleted', 'Your account is deleted'],
    ['/complaints', 'Complaints'],
    ['/lang-config', 'Choose your language'],
    ['/pricing', 'Pricing'],
    ['/dating-tips', 'Tips for a first date'],
    ['/pages/ban', 'Ban policy'],
    ['/pages/cookies', 'Cookie policy'],
    ['/pages/faq', 'Frequently asked questions'],
    ['/pages/privacy', 'Privacy policy'],
    ['/pages/return-policy', 'Return policy'],
    ['/pages/service', 'Support'],
    ['/pages/terms', 'Terms of use'],
    ['/landers/tinderswipe', 'Your type?'],
    ['/landers/alonetonight', 'Quiet night in?'],
    ['/landers/collagelanding', 'Every kind of chemistry'],
    ['/landers/gallery', 'Take a look around'],
    ['/landers/iconslanding/summer', 'What does your summer look like?'],
    ['/landers/maplanding', 'Start with your region'],
    ['/landers/socialnetwork', 'Join the conversation'],
    ['/landers/transitionsvideolanding', 'Find your kind of spark'],
    ['/landers/video/no-such-slug', 'Press play on tonight'],
    [`/members/${shown.id}/landing`, shown.name],
    [`/members/${shown.id}/landing2`, 'Send a few kind words'],
    [`/members/${shown.id}/landing3/no-such-slug`, 'Break the ice'],
    [`/members/${shown.id}/signup`, 'Join and say hello'],
  ]);

  const login = { email: 'daan@demo.example', password: 'strike-a-match' };
  await expect(await page.request.post('/api/user.php', { data: login })).toBeOK();
  const [chat] = (await answerOf<AnswerOf<'GET /api/chats.php'>>(page, '/api/chats.php')).chats;
  const [bundle] = (await answerOf<AnswerOf<'GET /api/bundles'>>(page, '/api/bundles')).bundles;
  const orders = await answerOf<AnswerOf<'GET /api/transactions'>>(page, '/api/transactions');
  const order = orders.transactions.find(({ status }) => status === 'completed');
  if (!chat || !bundle || !order) throw new Error('The premium member of the demo lacks a chat or an order.');

  await expectPages(page, '/members', [
    ['/members', 'Find your spark'],
    [`/members/${shown.id}`, shown.name],
    ['/likes', 'Likes'],
    ['/match-finder', 'Who would you like to meet?'],
    ['/likes/matches', 'Likes'],
    [`/likes/m/${shown.id}`, shown.name],
    ['/swipe-game', 'Swipe'],
    ['/chats', 'Messages'],
    ['/signup-matches', 'Give your first likes'],
    [`/chats/${chat.conversation.id}`, chat.profile.name],
    ['/profile', 'Your photos'],
    [`/members/${chat.profile.id}/chat`, chat.profile.name],
    ['/settings', 'Settings'],
    ['/notifications', 'Notifications'],
    ['/activate/done', 'Your e-mail address is confirmed'],
    ['/credits', 'Choose your credits'],
    [`/credits/${bundle.id}`, 'Checkout'],
    ['/premium', 'Get Premium'],
    [`/credits/${bundle.id}/paypal`, 'Checkout'],
    ['/credits/repeat-order', 'Repeat your last order'],
    [`/directdebit?bundle=${bundle.id}`, 'Direct debit'],
    ['/transactions', 'Transactions'],
    [`/transactions/${order.id}`, /credits added|Payment completed/],
  ]);
});
