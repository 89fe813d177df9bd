import { session } from '@kindling/shared/session';
import { aTimeBonus, aUser, aWelcomeCode, fakeApi, FakeFailure, renderPage } from '@kindling/shared/testing';
import { act, fireEvent, screen, within } from '@testing-library/react';
import { BonusPopup } from './bonus-popup';
import { keepOffersCurrent } from './keep-offers-current';
import { OfferBanner } from './offer-banner';

const area = {
  name: 'members',
  path: '/members',
  layout: 'default',
  access: 'anyone',
  traits: ['members-area'],
};

beforeEach(() => {
  jest.useFakeTimers();
  localStorage.clear();
});
afterEach(() => jest.useRealTimers());

function open(situation = {}) {
  renderPage(
    <>
      <OfferBanner />
      <BonusPopup />
    </>,
    {
      path: '/members',
      manifests: [{ routes: [area] }],
      offers: [aTimeBonus(), aWelcomeCode()],
      ...situation,
    },
  );
  keepOffersCurrent();
}

const pass = (seconds) => act(() => jest.advanceTimersByTimeAsync(seconds * 1000));
const banner = () => screen.queryByRole('region');
const timer = () => screen.getByRole('timer');
const popup = () => screen.queryByRole('dialog');
const serve = (bonus, welcome) =>
  fakeApi({ 'GET /api/discountcode.php': ({ query }) => (query.welcome ? welcome : bonus) });
const broke = { user: aUser({ credits: 0 }) };

async function catchUp() {
  session.live.emit({ type: 'catch-up' });
  await pass(0);
}

describe('the banner', () => {
  test("ticks each second, whatever the device's clock says", async () => {
    open();
    expect(timer()).toHaveTextContent('04:00:00');
    expect(screen.getByRole('link', { name: 'See bundles' })).toHaveAttribute('href', '/credits');
    jest.setSystemTime(Date.now() - 86_400_000);
    await pass(1);
    expect(timer()).toHaveTextContent('03:59:59');
  });

  test('turns to the welcome offer at zero, and goes when that ends', async () => {
    open({ offers: [aTimeBonus({ expires_in: 2 }), aWelcomeCode({ expires_in: 5 })] });
    await pass(1);
    expect(timer()).toHaveTextContent('00:00:01');
    await pass(1);
    expect(banner()).toHaveTextContent(/25% off your first purchase.*€19.99/);
    await pass(3);
    expect(banner()).toBeNull();
  });

  test('stays out of other pages', () => {
    open({ path: '/profile' });
    expect(banner()).toBeNull();
  });

  test.each([
    ['a payment', aUser({ paid_user: true })],
    ['logout', null],
  ])('goes at %s, and nothing more is asked', async (_, user) => {
    const requests = serve(aTimeBonus(), aWelcomeCode());
    open();
    act(() => session.user.set(user));
    await catchUp();
    expect([banner(), requests]).toEqual([null, []]);
  });

  test('comes at a login, also if the welcome code fails to load', async () => {
    serve(aTimeBonus({ expires_in: 3725 }), new FakeFailure(429));
    open({ user: null, offers: [] });
    act(() => session.user.set(aUser()));
    await pass(0);
    expect(timer()).toHaveTextContent('01:02:05');
  });

  test('takes the time from the server at a catch-up, outlasts a failure, and ends at a refusal', async () => {
    open();
    serve(aTimeBonus({ expires_in: 60 }), aWelcomeCode());
    await catchUp();
    expect(timer()).toHaveTextContent('00:01:00');

    serve(new FakeFailure(429), new FakeFailure(429));
    await catchUp();
    expect(timer()).toHaveTextContent('00:01:00');

    const used = new FakeFailure(422, { error: 'code_used' });
    serve(used, used);
    await catchUp();
    expect(banner()).toBeNull();
  });
});

describe('the pop-up', () => {
  test('opens after 40 seconds, tells what follows, and closes for good on the way to the credits', async () => {
    open(broke);
    await pass(39);
    expect(session.modals.current).toBeUndefined();
    await pass(1);
    const dialog = await screen.findByRole('dialog');
    expect(dialog).toHaveTextContent(/25% off.*Act fast.*4 hours.*narrower offer.*€19.99/);

    fireEvent.click(within(dialog).getByRole('link', { name: 'See bundles' }));
    expect([popup(), location.pathname]).toEqual([null, '/credits']);
    expect(session.dismissals.has('hide-time-bonus-modal')).toBe(true);
  });

  test('waits until the credits are zero', async () => {
    open();
    await pass(60);
    expect(session.modals.current).toBeUndefined();
    act(() => session.user.update({ credits: 0 }));
    expect(await screen.findByRole('dialog')).toBeVisible();
  });

  test.each([
    ['outside the members area', { path: '/profile' }],
    ['without a time bonus', { offers: [aWelcomeCode()] }],
  ])('stays shut %s', async (_, situation) => {
    open({ ...broke, ...situation });
    await pass(60);
    expect(session.modals.current).toBeUndefined();
  });

  test('stays shut once it was dismissed', async () => {
    localStorage.setItem('hide-time-bonus-modal', '1781524800000');
    open(broke);
    await pass(60);
    expect(session.modals.current).toBeUndefined();
  });
});
