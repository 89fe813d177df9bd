import { session } from '@kindling/shared/session';
import { aProfile, fakeApi, FakeFailure, renderPage } from '@kindling/shared/testing';
import { act, screen, waitFor } from '@testing-library/react';
import userEvent from '@testing-library/user-event';
import { ProfilePage } from './profile-page';

const aPhoto = (id, locked = false) => ({
  id,
  filename: `${id}.webp`,
  thumb_filename: `${id}-s.webp`,
  locked,
});

function anAnswer(changes = {}) {
  const photos = [aPhoto(1), aPhoto(2), aPhoto(3, true)];
  const details = { region: 'Utrecht', about: '', interests: [], traits: {}, photos, likes_me: false };
  return { profile: { ...aProfile(), ...details, ...changes } };
}

async function open(answer, situation = {}) {
  const requests = fakeApi({
    'GET /api/members/{id}': answer,
    'PUT /api/likes/{id}/seen': undefined,
    'GET /api/likes.php': { profiles: [], liked_by: [], matches: [], new_likes: 0 },
  });
  renderPage(<ProfilePage params={{ id: '2' }} />, situation);
  await screen.findByRole('heading', { level: 1 });
  return requests;
}

test('a profile shows who the member is, with their own words as text', async () => {
  const requests = await open(anAnswer({ city: 'Zeist', about: '<b>Hi</b>', interests: ['video_games'] }));

  expect(screen.getByRole('heading', { level: 1 })).toHaveTextContent('Elena, 34');
  expect(screen.getByText('Zeist, Utrecht')).toBeVisible();
  expect(screen.getByText('<b>Hi</b>')).toBeVisible();
  expect(screen.getByRole('list', { name: 'Interests' })).toHaveTextContent('Video games');
  expect(screen.getByRole('link', { name: 'Send a message' })).toHaveAttribute('href', '/members/2/chat');
  expect(requests.map(({ name }) => name)).toEqual(['GET /api/members/{id}']);
});

test('a fictional profile is labelled, lives nowhere, and carries the notice', async () => {
  await open(anAnswer({ fictional: true, city: null, region: null }));
  for (const text of ['Fictional', 'Chat only', /cannot meet in person/]) {
    expect(screen.getByText(text)).toBeVisible();
  }
});

test('an unconfirmed member is marked so', async () => {
  await open(anAnswer({ unconfirmed: true }));
  expect(screen.getByText('Unconfirmed')).toBeVisible();
});

test('choosing a thumbnail shows that photo large', async () => {
  Element.prototype.scrollIntoView = jest.fn();
  await open(anAnswer());
  await userEvent.click(screen.getByRole('button', { name: 'Show photo 2' }));
  expect(screen.getByRole('img', { name: 'Photo 2 of Elena' })).toHaveAttribute('src', '/media/2.webp');
});

test('locked photos lead to Premium, and open once the member has it', async () => {
  await open(() =>
    anAnswer(session.user.current?.paid_user ? { photos: [1, 2, 3].map((id) => aPhoto(id)) } : {}),
  );
  expect(screen.getByRole('link', { name: 'Unlock 1 more with Premium' })).toHaveAttribute(
    'href',
    '/premium',
  );
  expect(screen.queryByRole('button', { name: 'Show photo 3' })).not.toBeInTheDocument();

  act(() => session.user.update({ paid_user: true }));
  expect(await screen.findByRole('button', { name: 'Show photo 3' })).toBeVisible();
  expect(screen.queryByRole('img', { name: 'Locked photo' })).not.toBeInTheDocument();
});

test.each([
  ['button', 'Join to see more photos'],
  ['link', 'Send a message'],
])('for a visitor, the %s "%s" opens the sign-up', async (role, name) => {
  await open(anAnswer(), { user: null });
  await userEvent.click(screen.getByRole(role, { name }));
  expect(session.modals.current?.parcel).toBe('signup');
});

test("opening a profile clears the new mark of that member's like", async () => {
  const requests = await open(anAnswer({ likes_me: true }), { unread: { messages: 0, likes: 1 } });
  await waitFor(() => expect(session.likes.unseen).toBe(0));
  expect(requests[1]).toMatchObject({ name: 'PUT /api/likes/{id}/seen', params: { id: '2' } });
});

test("one's own profile has no like and no message", async () => {
  await open(anAnswer({ id: 1 }));
  expect(screen.queryByRole('button', { name: /^Like/ })).not.toBeInTheDocument();
  expect(screen.queryByRole('link', { name: 'Send a message' })).not.toBeInTheDocument();
});

test.each([
  [403, "You're blocked by Elena. You do not have access to this page."],
  [404, 'This could not be found.'],
])("a profile that answers %i shows the server's message", async (status, message) => {
  await open(new FakeFailure(status, { message }));
  expect(screen.getByText(message)).toBeVisible();
  expect(screen.queryByRole('button', { name: 'Try again' })).not.toBeInTheDocument();
});

test('a profile goes without the fields that the site hides', async () => {
  await open(anAnswer({ age: null, city: null, country: null }));
  expect(screen.getByRole('heading', { level: 1 })).toHaveAccessibleName('Elena');
  expect(screen.getByText('Utrecht')).toBeVisible();
});
