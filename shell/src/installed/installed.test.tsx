import { i18n } from '@kindling/shared/i18n';
import { Link } from '@kindling/shared/router';
import { session } from '@kindling/shared/session';
import { renderPage, startSession } from '@kindling/shared/testing';
import { screen, waitFor } from '@testing-library/react';
import { userEvent } from '@testing-library/user-event';
import { keepAppBadge } from './app-badge';
import { BackButton } from './back-button';
import { keepOfflinePage } from './offline-page';

afterEach(() => jest.restoreAllMocks());

describe('the Back button', () => {
  const back = () => screen.queryByRole('button', { name: 'Back' });
  const follow = (name) => userEvent.click(screen.getByRole('link', { name }));

  function open({ installed, path = '/members' }) {
    jest.spyOn(window, 'matchMedia').mockReturnValue({ matches: installed });
    const manifests = [{ routes: [{ name: 'likes', path: '/likes', traits: ['back-button'] }] }];
    const page = (
      <>
        <BackButton />
        <Link to="/likes">Likes</Link>
        <Link to="/chats">Chats</Link>
      </>
    );
    renderPage(page, { path, manifests });
  }

  test('leads back in an installed app', async () => {
    open({ installed: true });
    await follow('Likes');
    await userEvent.click(back());
    await waitFor(() => expect(location.pathname).toBe('/members'));
  });

  test('is missing on the first page, and on a route without the trait', async () => {
    open({ installed: true, path: '/likes' });
    expect(back()).toBeNull();
    await follow('Chats');
    expect(back()).toBeNull();
  });

  test('is missing in a tab', async () => {
    open({ installed: false });
    await follow('Likes');
    expect(back()).toBeNull();
  });
});

test('the app badge is the unread messages plus the new likes, and a failed update is ignored', () => {
  navigator.setAppBadge = jest.fn().mockRejectedValue(new Error('Not allowed'));
  startSession({ unread: { messages: 3, likes: 2 } });
  const stop = keepAppBadge();
  session.user.set(null);
  stop();

  expect(navigator.setAppBadge.mock.calls).toEqual([[5], [0]]);
});

test('the offline page is fetched without cookies, and again when the language changes', async () => {
  const kept = new Map();
  window.fetch = async (url, { credentials }) => ({ ok: true, url, credentials });
  window.caches = { open: async () => ({ put: async (key, page) => kept.set(key, page) }) };
  startSession();
  const stop = keepOfflinePage();
  const keptPage = (language) => [{ url: `/offline.html?language=${language}`, credentials: 'omit' }];

  await waitFor(() => expect([...kept.values()]).toMatchObject(keptPage('en')));
  i18n.reset('de', {});
  await waitFor(() => expect([...kept.values()]).toMatchObject(keptPage('de')));
  stop();
});
