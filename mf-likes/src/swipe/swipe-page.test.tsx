import { session } from '@kindling/shared/session';
import { aProfile, fakeApi, FakeFailure, renderPage } from '@kindling/shared/testing';
import { act, screen, waitFor } from '@testing-library/react';
import userEvent from '@testing-library/user-event';
import { manifest } from '../manifest';
import { SwipePage } from './swipe-page';

const NAMES = ['Maya', 'Noor', 'Zofia'];
const renews_at = '2026-06-15T22:00:00Z';
const settings = { routes: [{ name: 'settings', path: '/settings' }] };

/** A server that deals two cards at a time. `answers` come in place of its own to the first swipes. */
function open({ left = 4, answers = [], deal = {}, card = {} } = {}) {
  const state = { left, played: [] };
  const cards = NAMES.map((name, id) => ({ ...aProfile({ id, name, ...card }), interests: ['wine'] }));
  fakeApi({
    'GET /api/swipes': () => ({
      cards: cards.slice(state.played.length, state.played.length + 2),
      obstacle: null,
      likes_left: state.left,
      renews_at,
      ...deal,
    }),
    'PUT /api/swipes/{id}': ({ params, body }) => {
      const answer = answers.shift();
      if (answer instanceof FakeFailure) return answer;
      state.played.push(`${body.choice} ${NAMES[params.id]}`);
      if (body.choice === 'like') state.left--;
      return { match: false, likes_left: state.left, renews_at, ...answer };
    },
  });
  renderPage(<SwipePage />, { manifests: [manifest, settings] });
  return state;
}

const onTop = (name) => screen.findByRole('heading', { name: new RegExp(name) });
const press = async (name) => userEvent.click(await screen.findByRole('button', { name }));

test('buttons and arrow keys play the deck to its end', async () => {
  const state = open();
  await press('Like Maya');
  expect(await screen.findByText('3 of 4 likes left today')).toBeVisible();
  await onTop('Noor');
  await userEvent.keyboard('{ArrowLeft}');
  await onTop('Zofia');
  await userEvent.keyboard('{Alt>}{ArrowLeft}{/Alt}{ArrowRight}');

  expect(await screen.findByRole('heading', { name: 'You have seen everyone for now' })).toBeVisible();
  expect(state.played).toEqual(['like Maya', 'pass Noor', 'like Zofia']);
});

test('a card shows its interests, and says if it is fictional', async () => {
  open({ card: { fictional: true } });
  expect(await screen.findByRole('article')).toHaveTextContent(/Fictional.*Maya.*Chat only.*Wine/);
  expect(screen.getByRole('link', { name: 'View the profile of Maya' })).toHaveAttribute(
    'href',
    '/members/0',
  );
});

test('without likes it says when more arrive, still passes, and takes the next day’s', async () => {
  const state = open({ left: 0 });
  await press('Like Maya');
  expect(screen.getByText(/^New likes: .*\d\d:\d\d/)).toBeVisible();
  expect(screen.getByText(/used today's swipe likes/)).toBeVisible();
  await press('Pass on Maya');
  await waitFor(() => expect(state.played).toEqual(['pass Maya']));
  expect(screen.queryByText(/used today's swipe likes/)).not.toBeInTheDocument();

  state.left = 4;
  await act(async () => session.live.emit({ type: 'catch-up' }));
  expect(await screen.findByText('4 of 4 likes left today')).toBeVisible();
});

test('a match opens its pop-up', async () => {
  open({ answers: [{ match: true }] });
  await press('Like Maya');
  await waitFor(() => expect(session.modals.current).toEqual({ parcel: 'match', props: { profile: 0 } }));
});

test.each([
  [429, 'Maya'],
  [404, 'Noor'],
])('a like that is refused with %i says why, costs nothing and leaves %s on top', async (status, name) => {
  open({ answers: [new FakeFailure(status, { message: 'Not now.' })] });
  await press('Like Maya');
  await waitFor(() => expect(session.toasts.shown).toMatchObject([{ text: 'Not now.' }]));
  expect(await onTop(name)).toBeVisible();
  expect(screen.getByText('4 of 4 likes left today')).toBeVisible();
});

test('an invisible member is led to the settings', async () => {
  open({ deal: { cards: [], obstacle: 'self_invisible' } });
  expect(await screen.findByRole('link', { name: 'Go to settings' })).toHaveAttribute('href', '/settings');
});

test('a deck that did not load can be asked for again', async () => {
  const deal = { cards: [{ ...aProfile(), interests: [] }], obstacle: null, likes_left: 4, renews_at };
  const answers = [new FakeFailure(429), deal];
  fakeApi({ 'GET /api/swipes': () => answers.shift() });
  renderPage(<SwipePage />);
  await press('Try again');
  expect(await onTop('Elena')).toBeVisible();
});
