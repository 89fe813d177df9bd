import { i18n } from '@kindling/shared/i18n';
import { setReleases } from '@kindling/shared/router';
import { aSite, aUser, fakeApi, FakeFailure, startSession } from '@kindling/shared/testing';
import { perMember, session } from './session';

beforeEach(() => {
  jest.restoreAllMocks();
  localStorage.clear();
  startSession();
});

test("a member's store ends with their login", () => {
  const store = perMember(() => ({}));
  const first = store();
  session.user.update({ credits: 4 });
  expect(store()).toBe(first);

  session.user.set(null);
  session.user.set(aUser());
  expect(store()).not.toBe(first);
});

test('an answer that was overtaken does not undo what is known', async () => {
  const balances = [10, 8];
  fakeApi({ 'GET /api/user.php': () => ({ user: aUser({ credits: balances.shift() }) }) });
  const refreshing = session.user.refresh();
  session.user.update({ credits: 8 });
  await refreshing;
  expect(session.user.current.credits).toBe(8);
});

test('a like shows at once, and is undone when the server refuses', async () => {
  fakeApi({ 'PUT /api/likes/{id}': new FakeFailure(429) });
  const liking = session.likes.setLiked(2, true);
  expect(session.likes.isLiked({ id: 2, liked: false })).toBe(true);
  await expect(liking).rejects.toThrow();
  expect(session.likes.isLiked({ id: 2, liked: false })).toBe(false);
});

describe('a dismissal', () => {
  const KEY = 'hide-enrich-alert';

  test('is stored with its time, and holds on the next page', () => {
    jest.spyOn(Date, 'now').mockReturnValue(1234);
    session.dismissals.add(KEY);
    startSession();
    expect([localStorage.getItem(KEY), session.dismissals.has(KEY)]).toEqual(['1234', true]);
  });

  test('holds for this page where storage is blocked or full', () => {
    for (const method of ['getItem', 'setItem']) {
      jest.spyOn(Storage.prototype, method).mockImplementation(() => {
        throw new DOMException('Refused', 'SecurityError');
      });
    }
    expect(session.dismissals.has(KEY)).toBe(false);
    session.dismissals.add(KEY);
    expect(session.dismissals.has(KEY)).toBe(true);
  });

  test('that is corrupt counts as none', () => {
    localStorage.setItem(KEY, '{oops');
    expect(session.dismissals.has(KEY)).toBe(false);
  });
});

describe('choosing a language', () => {
  let requests;

  beforeEach(() => {
    setReleases(['shell', 'mf-chat'].map((name) => ({ name, base: `/${name}/`, languages: ['en', 'de'] })));
    requests = fakeApi({
      'PUT /api/user.php': { language: 'de' },
      'GET /api/settings.php': aSite({ index_title: 'Flirten' }),
    });
  });

  const serve = (down) =>
    (globalThis.fetch = jest.fn(async (address) => ({
      ok: !address.includes(down),
      json: async () => ({ 'shared.close': [{ type: 0, value: 'Schließen' }] }),
    })));

  test('saves it and downloads only that one, also while a remote is down', async () => {
    const fetch = serve('mf-chat');
    await session.language.choose('de');

    expect(requests[0].body).toEqual({ language: 'de' });
    expect(fetch.mock.calls.flat().sort()).toEqual(['/mf-chat/lang/de.json', '/shell/lang/de.json']);
    expect([
      i18n.t('shared.close'),
      document.documentElement.lang,
      session.site.settings.index_title,
    ]).toEqual(['Schließen', 'de', 'Flirten']);
  });

  test('leaves the page as it was if its messages cannot be loaded', async () => {
    serve('shell');
    await expect(session.language.choose('de')).rejects.toThrow();
    expect([i18n.language, i18n.t('shared.close')]).toEqual(['en', 'Close']);
  });
});

test('the interests are loaded once, but again after a failure', async () => {
  const answers = [new FakeFailure(429), { interests: ['art'] }];
  const requests = fakeApi({ 'GET /api/interests.php': () => answers.shift() });
  await expect(session.site.loadInterests()).rejects.toMatchObject({ status: 429 });
  expect([await session.site.loadInterests(), await session.site.loadInterests()]).toEqual([
    ['art'],
    ['art'],
  ]);
  expect(requests).toHaveLength(2);
});
