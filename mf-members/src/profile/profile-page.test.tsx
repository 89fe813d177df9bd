import { session } from '@kindling/shared/session';
import { aProfile, aUser, fakeApi, FakeFailure, renderPage } from '@kindling/shared/testing';
import { act, fireEvent, screen, waitFor } from '@testing-library/react';
import userEvent from '@testing-library/user-event';
import { ProfilePage } from './profile-page';

const aPhoto = (id, locked = false) => ({
  id,
  filename: `${id}.webp`,
  thumb_filename: `${id}-s.webp`,
  locked,
});

function anAnswer(changes = {}, rest = {}) {
  const photos = [aPhoto(1), aPhoto(2), aPhoto(3, true)];
  const details = { region: 'Utrecht', about: '', interests: [], traits: {}, photos, likes_me: false };
  return { profile: { ...aProfile(), ...details, ...changes }, shared_interests: [], note: null, ...rest };
}

async function open(answer, situation = {}, others = {}) {
  const requests = fakeApi({
    'GET /api/members/{id}': answer,
    'PUT /api/likes/{id}/seen': undefined,
    'GET /api/likes.php': { profiles: [], liked_by: [], matches: [], new_likes: 0 },
    'GET /api/members/{id}/related': { results: [] },
    ...others,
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
  expect(requests.map(({ name }) => name)).not.toContain('PUT /api/likes/{id}/seen');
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
  expect(screen.getByRole('img', { name: 'Photo 2 of Elena' }).srcset).toMatch(
    /^\/media\/\S+ 480w, \/media\/2\.webp 1200w$/,
  );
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
  ['button', 'Send a gift'],
])('for a visitor, the %s "%s" opens the sign-up', async (role, name) => {
  await open(anAnswer(), { user: null });
  await userEvent.click(screen.getByRole(role, { name }));
  expect(session.modals.current?.parcel).toBe('signup');
});

test("opening a profile clears the new mark of that member's like", async () => {
  const requests = await open(anAnswer({ likes_me: true }), { unread: { messages: 0, likes: 1 } });
  await waitFor(() => expect(session.likes.unseen).toBe(0));
  expect(requests).toContainEqual(
    expect.objectContaining({ name: 'PUT /api/likes/{id}/seen', params: { id: '2' } }),
  );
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

test('the gallery follows arrows, buttons and a swipe, and offers Premium on a locked photo', async () => {
  await open(anAnswer());
  await userEvent.keyboard('{ArrowRight}');
  expect(screen.getByRole('img', { name: 'Photo 2 of Elena' })).toBeVisible();

  await userEvent.click(screen.getByRole('button', { name: 'Next photo' }));
  expect(screen.getByText('3 of 3')).toBeVisible();
  expect(screen.getAllByRole('link', { name: 'Unlock 1 more with Premium' })).toHaveLength(2);

  const track = screen.getByRole('group', { name: 'Photos' });
  jest.spyOn(track, 'clientWidth', 'get').mockReturnValue(300);
  fireEvent.scroll(track, { target: { scrollLeft: 100 } });
  expect(screen.getByRole('img', { name: 'Photo 1 of Elena' })).toBeVisible();
});

test('shared interests come first, then the details and related profiles', async () => {
  const profile = { interests: ['art', 'tea'], traits: { eye_color: 'green' } };
  const related = { results: [aProfile({ id: 3, name: 'Maya' })] };
  await open(
    anAnswer(profile, { shared_interests: ['tea'] }),
    {},
    { 'GET /api/members/{id}/related': related },
  );

  expect(screen.getByText('1 interest in common')).toBeVisible();
  expect(screen.getByRole('list', { name: 'Interests' })).toHaveTextContent('TeaArt');
  expect(screen.getAllByRole('definition').map((fact) => fact.textContent)).toEqual([
    'Woman',
    'Netherlands',
    'Green',
  ]);
  expect(await screen.findByRole('list', { name: 'You may also like' })).toHaveTextContent('Maya');
  expect(screen.queryByLabelText('Your note')).not.toBeInTheDocument();
});

test('a note that is refused stays, and is saved on leaving the field', async () => {
  const save = jest.fn().mockReturnValueOnce(new FakeFailure(422, { fields: { text: 'Too long.' } }));
  await open(anAnswer({}, { note: 'Has a dog' }), {}, { 'PUT /api/members/{id}/note': save });
  await userEvent.type(screen.getByLabelText('Your note'), 's{ArrowLeft}');
  await userEvent.tab();
  expect(await screen.findByRole('alert')).toHaveTextContent('Too long.');
  expect(screen.getByText('1 of 3')).toBeVisible();

  await userEvent.click(screen.getByRole('button', { name: 'Save note' }));
  await waitFor(() => expect(session.toasts.shown).toMatchObject([{ text: 'Your note is saved.' }]));
  expect(save.mock.lastCall[0].body).toEqual({ text: 'Has a dogs' });
});

test('the gift button opens the chat at its gifts', async () => {
  await open(anAnswer());
  await userEvent.click(screen.getByRole('button', { name: 'Send a gift' }));
  expect(location.pathname + location.search).toBe('/members/2/chat?pick=gift');
});

async function chooseFromMenu(name) {
  await userEvent.click(screen.getByRole('button', { name: 'Report or block' }));
  await userEvent.click(screen.getByRole('button', { name }));
}

test('blocking asks first, takes the profile away, and can be undone', async () => {
  const [block, unblock] = [jest.fn(), jest.fn()];
  await open(anAnswer(), {}, { 'PUT /api/blocks/{id}': block, 'DELETE /api/blocks/{id}': unblock });
  await chooseFromMenu('Block Elena');
  expect(block).not.toHaveBeenCalled();
  await userEvent.click(screen.getByRole('button', { name: 'Block Elena' }));
  expect(await screen.findByRole('heading', { name: 'You blocked Elena.' })).toBeVisible();

  await userEvent.click(screen.getByRole('button', { name: 'Unblock' }));
  expect(await screen.findByRole('link', { name: 'Send a message' })).toBeVisible();
  expect([block, unblock].map(({ mock }) => mock.calls.length)).toEqual([1, 1]);
});

test.each(['Report Elena', 'Report this photo'])('"%s" opens its dialog', async (name) => {
  await open(anAnswer());
  await chooseFromMenu(name);
  expect(await screen.findByRole('dialog', { name })).toBeVisible();
});

test('an open page follows when its owner lifts a block', async () => {
  await open(jest.fn(() => anAnswer()).mockReturnValueOnce(new FakeFailure(403)));
  act(() => session.live.emit({ type: 'profile', profile: 2 }));
  expect(await screen.findByRole('link', { name: 'Send a message' })).toBeVisible();
});

test("one's own profile is a preview that says who sees it, and leads back to editing", async () => {
  await open(anAnswer({ id: 1 }), { user: aUser({ privacy: true }) });
  expect(screen.getByText(/only those you liked or wrote to/)).toHaveTextContent(
    'This is how others see you.',
  );
  expect(screen.getByRole('link', { name: 'Edit my profile' })).toHaveAttribute('href', '/profile');
  expect(screen.queryByRole('button', { name: 'Report or block' })).not.toBeInTheDocument();
});
