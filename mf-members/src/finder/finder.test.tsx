import { aProfile, aUser, fakeApi, FakeFailure, renderPage } from '@kindling/shared/testing';
import { fireEvent, screen, within } from '@testing-library/react';
import userEvent from '@testing-library/user-event';
import { manifest } from '../manifest';
import { FinderPage } from './finder-page';
import { SignupMatchesPage } from './signup-matches-page';

const fit = { orientation: true, age: 'mutual', interests: ['art', 'tea'], region: 'Utrecht' };
const results = [{ profile: aProfile(), fit }];
const press = async (name, role = 'button') => userEvent.click(await screen.findByRole(role, { name }));

function openFinder(matches, path = '/match-finder', settings = {}) {
  jest.spyOn(window, 'scrollTo').mockImplementation();
  const requests = fakeApi({
    'GET /api/match-finder/answers': {
      answers: { gender: 'female', country: 'NL', countryregion: 'UT', interests: ['tea', 'bondage'] },
    },
    'GET /api/match-finder': matches,
    'GET /api/regions.php': { regions: { NL: [{ code: 'UT', name: 'Utrecht' }] } },
  });
  renderPage(<FinderPage />, { path, settings, manifests: [manifest] });
  return requests;
}

test('four questions start from the profile, and each result says why it fits', async () => {
  const requests = openFinder({ results });
  expect(await screen.findByRole('radio', { name: 'Women' })).toBeChecked();
  await press('Next');
  fireEvent.change(screen.getByRole('slider', { name: 'Maximum age' }), { target: { value: 45 } });
  await press('Back', 'link');
  await press('Next');
  await press('Next');
  await press('Next');
  await press('Art');
  await press('Show who fits');

  const list = within(await screen.findByRole('list', { name: 'Who fits you best' }));
  for (const reason of [
    /your gender/,
    /each other’s age range/,
    'In common: Art and Tea',
    'Lives in Utrecht',
  ]) {
    expect(list.getByText(reason)).toBeVisible();
  }
  expect(requests.at(-1).query).toEqual({
    gender: 'female',
    max_age: '45',
    country: 'NL',
    countryregion: 'UT',
    interests: 'art,tea',
  });
});

test('it asks only what the site offers', async () => {
  openFinder({ results }, '/match-finder', { search_fields: ['age'] });
  expect(await screen.findByText('Question 1 of 2')).toBeVisible();
  expect(screen.getByRole('heading', { name: 'How old should they be?' })).toBeVisible();
});

test.each([
  [{ results: [] }, 'No members found'],
  [new FakeFailure(422, { fields: { max_age: 'Too low.' } }), 'These filters cannot be used'],
])('without results, the answers can be changed (%#)', async (answer, name) => {
  openFinder(answer, '/match-finder?step=results&gender=male');
  expect(await screen.findByRole('heading', { name })).toBeVisible();
  await press('Change answers', 'link');
  expect(screen.getByRole('radio', { name: 'Men' })).toBeChecked();
});

test('a newcomer sees those of the lander first, and likes them only by a press', async () => {
  const picked = [aProfile({ id: 7, name: 'Noor', fictional: true })];
  const requests = fakeApi({
    'GET /api/signup-matches': jest.fn(() => ({ picked, results })).mockReturnValueOnce(new FakeFailure(429)),
    'PUT /api/likes/{id}': { match: false },
  });
  renderPage(<SignupMatchesPage />, {
    path: '/signup-matches?liked=7',
    user: aUser({ status: 'not_confirmed' }),
  });
  await press('Try again');

  const likes = await screen.findAllByRole('button', { name: /^Like/, pressed: false });
  expect(likes.map((like) => like.getAttribute('aria-label'))).toEqual(['Like Noor', 'Like Elena']);
  expect(screen.getByText('Fictional')).toBeVisible();
  expect(screen.getByText(/once you have confirmed/)).toBeVisible();
  expect(requests.map(({ query }) => query)).toEqual([{ liked: '7' }, { liked: '7' }]);

  await userEvent.click(likes[0]);
  expect(requests.at(-1)).toMatchObject({ name: 'PUT /api/likes/{id}', params: { id: '7' } });
});
