import { session } from '@kindling/shared/session';
import { aProfile, fakeApi, renderPage } from '@kindling/shared/testing';
import { screen } from '@testing-library/react';
import userEvent from '@testing-library/user-event';
import { MatchPopUp } from './match-pop-up';

async function open(changes = {}) {
  const details = { region: null, about: '', interests: [], traits: {}, photos: [], likes_me: true };
  fakeApi({ 'GET /api/members/{id}': { profile: { ...aProfile(changes), ...details } } });
  renderPage(<MatchPopUp profile={2} />, { path: '/likes', settings: { message_credits: 3 } });
  session.modals.open({ parcel: 'match', props: { profile: 2 } });
  await screen.findByRole('heading', { name: "It's a match" });
}

test('it names the match, and what a message costs on this site', async () => {
  await open();
  expect(screen.getByText('You and Elena like each other.')).toBeVisible();
  expect(screen.getByText('A message costs 3 credits')).toBeVisible();
  expect(screen.queryByText(/fictional/i)).not.toBeInTheDocument();
});

test('a fictional match is labelled, and carries the notice', async () => {
  await open({ fictional: true, like_automatic: true });
  expect(screen.getByText('Automatic')).toBeVisible();
  expect(screen.getByText('Fictional')).toBeVisible();
  expect(screen.getByText(/cannot meet in person/)).toBeVisible();
});

test.each([
  ['link', 'Say hello', '/members/2/chat'],
  ['button', 'Keep browsing', '/likes'],
])('the %s "%s" closes it, on %s', async (role, name, path) => {
  await open();
  await userEvent.click(screen.getByRole(role, { name }));
  expect(session.modals.current).toBeUndefined();
  expect(location.pathname).toBe(path);
});
