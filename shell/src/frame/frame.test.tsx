import { ApiError } from '@kindling/shared/http';
import { session } from '@kindling/shared/session';
import { aUser, renderPage } from '@kindling/shared/testing';
import { act, fireEvent, screen } from '@testing-library/react';
import { observer } from 'mobx-react-lite';
import { PageBoundary } from '../errors/boundaries';
import * as errorPage from '../errors/error-page';
import { Layout } from './layout';
import { LoadingBar } from './loading-bar';
import { Toasts } from './toasts';
import { useTitle } from './use-title';

jest.mock('../errors/error-page', () => {
  const { ErrorPage } = jest.requireActual('../errors/error-page');
  return { ErrorPage: jest.fn(ErrorPage) };
});

const pass = (milliseconds) => act(() => jest.advanceTimersByTime(milliseconds));
const route = (more) => ({ name: 'chats', path: '/chats', layout: 'default', access: 'anyone', ...more });

// Any of the shell's messages will do as a label.
const item = (place, name, more) => ({ place, route: name, label: 'shell.account', order: 1, ...more });
const manifests = [
  {
    routes: [],
    navigation: [
      item('main', 'chats', { badge: 'unread-messages' }),
      item('main', 'likes', { badge: 'new-likes' }),
      item('wallet', 'premium', { audience: 'free' }),
      item('wallet', 'credits', { audience: 'premium', badge: 'credits' }),
    ],
  },
];
const linkTo = (path) => screen.queryAllByRole('link').find((link) => link.getAttribute('href') === path);

beforeEach(() => {
  jest.useFakeTimers();
  window.innerWidth = 1280;
});

describe('the navigation', () => {
  const show = (situation, given = route()) =>
    renderPage(<Layout route={given} />, { manifests, ...situation });

  test('caps its counts at 99+, and marks the current page', () => {
    show({ path: '/chats', unread: { messages: 100, likes: 99 } });
    expect(linkTo('/chats')).toHaveTextContent('99+');
    expect(linkTo('/chats')).toHaveAccessibleName('Account 100 unread');
    expect(linkTo('/chats')).toHaveAttribute('aria-current', 'page');
    expect(linkTo('/likes')).not.toHaveTextContent('+');
  });

  test('offers a free member Premium, and a visitor the login', () => {
    show({ user: null });
    expect([linkTo('/chats'), linkTo('/premium')]).toEqual([undefined, undefined]);
    expect(screen.getByRole('link', { name: 'Login' })).toBeVisible();

    act(() => session.user.set(aUser()));
    expect([Boolean(linkTo('/premium')), linkTo('/credits')]).toEqual([true, undefined]);
  });

  test.each([
    [11, undefined],
    [10, 'var(--warning)'],
    [1, 'var(--warning)'],
    [0, 'var(--zero)'],
  ])('at %d credits the badge is %s', (credits, ground) => {
    show({ user: aUser({ paid_user: true, credits }) });
    const badge = linkTo('/credits').querySelector('.badge');
    expect(badge ? getComputedStyle(badge).background : undefined).toBe(ground);
  });

  test.each([
    ['default', [], 390, { bar: true, navigation: true, footer: true }],
    ['default', ['action-bar'], 390, { bar: true, navigation: false, footer: false }],
    ['default', ['no-dock'], 390, { bar: true, navigation: false, footer: true }],
    ['chat', ['own-header', 'action-bar'], 390, { bar: false, navigation: false, footer: false }],
    ['chat', ['own-header', 'action-bar'], 1280, { bar: true, navigation: true, footer: false }],
    ['lander', [], 1280, { bar: false, navigation: false, footer: false }],
    ['empty', [], 1280, { bar: false, navigation: false, footer: false }],
  ])('the %s layout with %j at %d px has %j', (layout, traits, width, parts) => {
    window.innerWidth = width;
    show({}, route({ layout, traits }));
    const has = (role, options) => screen.queryByRole(role, options) !== null;
    expect({
      bar: has('banner'),
      navigation: has('navigation', { name: 'Main' }),
      footer: has('contentinfo'),
    }).toEqual(parts);
  });
});

test('the title starts with the sum of unread messages and new likes, while there are any', () => {
  const Titled = observer(() => useTitle(route()) ?? null);
  renderPage(<Titled />, { unread: { messages: 3, likes: 2 } });
  expect(document.title).toBe('(5) Kindling');
  act(() => session.user.set(null));
  expect(document.title).toBe('Kindling');
});

test('the loading bar shows after 200 ms, fills over 5 s, and goes 500 ms after the wait', () => {
  const { container } = renderPage(<LoadingBar />);
  const wait = (change) => act(() => session.progress.countWait(change));
  wait(1);
  pass(199);
  wait(-1);
  pass(1000);
  expect(container).toBeEmptyDOMElement();

  wait(1);
  pass(200);
  expect(getComputedStyle(container.firstChild).animation).toContain('5000ms');
  wait(-1);
  pass(499);
  expect(container).not.toBeEmptyDOMElement();
  pass(1);
  expect(container).toBeEmptyDOMElement();
});

test('a toast leaves after 5 seconds unless it is held, and an error stays', () => {
  renderPage(<Toasts />);
  act(() => {
    session.toasts.success('Saved');
    session.toasts.success('Held');
    session.toasts.error(new ApiError(400, { message: 'Refused' }));
  });
  fireEvent.pointerEnter(screen.getByText('Held'));
  pass(4999);
  expect(screen.getByText('Saved')).toBeVisible();
  pass(1);
  expect(session.toasts.shown.map(({ text }) => text)).toEqual(['Held', 'Refused']);
});

describe('the error page', () => {
  function showFailure(error) {
    jest.spyOn(console, 'error').mockImplementation();
    const Broken = () => {
      throw error;
    };
    return renderPage(
      <PageBoundary>
        <Broken />
      </PageBoundary>,
    ).container;
  }

  test.each([
    [new Error('secret'), 'Error', '500'],
    [new ApiError(403, { message: 'Not for you' }), 'Not for you', '403'],
    [new ApiError(404, { message: 'Gone' }), 'This page could not be found', '404'],
  ])('for %s says "%s" and %s', (error, heading, status) => {
    expect(showFailure(error)).toHaveTextContent(status);
    expect(screen.getByRole('heading', { name: heading })).toBeVisible();
    expect(screen.getByRole('link', { name: 'Back to the home page' })).toHaveAttribute('href', '/');
  });

  test('has a last resort for its own failure', () => {
    errorPage.ErrorPage.mockImplementation(() => {
      throw new Error('also broken');
    });
    expect(showFailure(new Error())).toHaveTextContent('An error occurred while showing the error page');
    expect(screen.getByRole('link', { name: 'Go back to home' })).toHaveAttribute('href', '/');
  });
});
