import { aProfile, aUser, fakeApi, FakeFailure, renderPage } from '@kindling/shared/testing';
import { Link, useLocation } from '@kindling/shared/router';
import { session } from '@kindling/shared/session';
import { act, fireEvent, screen, within } from '@testing-library/react';
import userEvent from '@testing-library/user-event';
import { SearchPage } from './search-page';

const elena = aProfile();
const maya = aProfile({ id: 3, name: 'Maya' });

function aPage(changes = {}) {
  return {
    results: [elena],
    total: 1,
    total_capped: false,
    page: 1,
    has_more: false,
    filters: {},
    ...changes,
  };
}

function serve(answer, similar = aPage({ results: [], total: 0 })) {
  const requests = fakeApi({
    'GET /api/members': answer,
    'GET /api/similar-members': similar,
    'GET /api/regions.php': { regions: { NL: [{ code: 'UT', name: 'Utrecht' }], DE: [] } },
  });
  return () => requests.filter(({ name }) => name === 'GET /api/members').map(({ query }) => query);
}

const card = (name) => screen.findByRole('link', { name: new RegExp(name) });
const openFilters = () => userEvent.click(screen.getByRole('button', { name: 'Filters' }));
const submit = () => userEvent.click(screen.getByRole('button', { name: 'Search' }));
const slide = (name, value) => fireEvent.change(screen.getByRole('slider', { name }), { target: { value } });

beforeEach(() => {
  window.innerWidth = 390;
});

test('with no filters in the address, the form of a wide screen shows those that the server chose', async () => {
  window.innerWidth = 1280;
  const searches = serve(aPage({ filters: { gender: 'female', country: 'NL' } }));
  renderPage(<SearchPage />, { path: '/members' });
  await card('Elena');

  expect(searches()).toEqual([{ fallback: 'preferences' }]);
  expect(screen.getByLabelText('Looking for')).toHaveDisplayValue('Women');
  expect(screen.getByLabelText('Country')).toHaveDisplayValue('Netherlands');
});

test('searching puts the filters in the address, and shows their results', async () => {
  serve(({ query }) => aPage({ results: query.countryregion ? [maya] : [elena] }));
  renderPage(<SearchPage />, { path: '/members' });
  await card('Elena');
  await openFilters();
  await userEvent.selectOptions(screen.getByLabelText('Country'), 'Netherlands');
  await userEvent.selectOptions(
    screen.getByLabelText('Region'),
    await screen.findByText('Utrecht', { selector: 'option' }),
  );
  slide('Minimum age', 30);
  slide('Maximum age', 55);
  await submit();

  expect(await card('Maya')).toBeVisible();
  expect(location.search).toBe('?country=NL&countryregion=UT&gender=everyone&max_age=55&min_age=30');
  expect(screen.queryByRole('link', { name: /Elena/ })).not.toBeInTheDocument();
});

test('another country drops the region, and one thumb does not pass the other', async () => {
  serve(aPage({ filters: { country: 'NL', countryregion: 'UT', max_age: 40 } }));
  renderPage(<SearchPage />, { path: '/members' });
  await card('Elena');
  await openFilters();
  await userEvent.selectOptions(screen.getByLabelText('Country'), 'Germany');
  slide('Minimum age', 60);
  await submit();
  await card('Elena');

  expect(location.search).toBe('?country=DE&gender=everyone&max_age=40&min_age=40');
});

test('more members are added under the same filters, and nobody shows twice', async () => {
  const filters = { gender: 'female' };
  const searches = serve(({ query }) =>
    query.page ? aPage({ page: 2, results: [elena, maya], filters }) : aPage({ has_more: true, filters }),
  );
  renderPage(<SearchPage />, { path: '/members' });
  await userEvent.click(await screen.findByRole('button', { name: 'Show more members' }));
  await card('Maya');

  expect(searches()[1]).toEqual({ gender: 'female', page: '2' });
  expect(within(screen.getByRole('list', { name: 'Members' })).getAllByRole('listitem')).toHaveLength(2);
  expect(screen.queryByRole('button', { name: 'Show more members' })).not.toBeInTheDocument();
});

test('a next page that fails says why, and keeps the results', async () => {
  serve(({ query }) =>
    query.page ? new FakeFailure(429, { message: 'Slow down.' }) : aPage({ has_more: true }),
  );
  renderPage(<SearchPage />, { path: '/members' });
  await userEvent.click(await screen.findByRole('button', { name: 'Show more members' }));

  expect(await screen.findByRole('alert')).toHaveTextContent('Slow down.');
  expect(await card('Elena')).toBeVisible();
});

describe('after a visit to a profile', () => {
  function Site() {
    return useLocation().pathname === '/members' ? <SearchPage /> : <Link to="/members">Search anew</Link>;
  }

  async function visitProfile() {
    const searches = serve(aPage());
    renderPage(<Site />, { path: '/members' });
    const link = await card('Elena');
    fireEvent.scroll(window, { target: { scrollY: 640 } });
    await userEvent.click(link);
    return searches;
  }

  test('Back shows the same results at the same position, without asking again', async () => {
    const scroll = jest.spyOn(window, 'scrollTo').mockImplementation();
    const searches = await visitProfile();
    act(() => history.back());
    await card('Elena');

    expect(searches()).toHaveLength(1);
    expect(scroll).toHaveBeenCalledWith(0, 640);
  });

  test('someone who was blocked meanwhile is gone', async () => {
    jest.spyOn(window, 'scrollTo').mockImplementation();
    await visitProfile();
    act(() => session.live.emit({ type: 'block', profile: elena.id }));
    act(() => history.back());

    expect(await screen.findByRole('heading', { name: 'No members found' })).toBeVisible();
  });

  test('a link to the search gives fresh results', async () => {
    const searches = await visitProfile();
    await userEvent.click(screen.getByRole('link', { name: 'Search anew' }));
    await card('Elena');

    expect(searches()).toHaveLength(2);
  });
});

test("impossible filters show the server's message, and the form mends them", async () => {
  const fields = { max_age: 'The maximum age cannot be below the minimum age.' };
  serve(({ query }) => (query.max_age ? new FakeFailure(422, { fields }) : aPage()));
  renderPage(<SearchPage />, { path: '/members?min_age=40&max_age=30' });
  expect(await screen.findByText(/cannot be below the minimum age/)).toBeVisible();

  await openFilters();
  await submit();
  await card('Elena');
  expect(location.search).toBe('?gender=everyone&min_age=40');
});

test('a search that finds nobody offers to show everyone', async () => {
  serve(aPage({ results: [] }));
  renderPage(<SearchPage />, { path: '/members?min_age=79' });
  expect(await screen.findByRole('link', { name: 'Show everyone' })).toHaveAttribute(
    'href',
    '/members?gender=everyone',
  );
});

test.each([
  [{ total: 43 }, '43 profiles'],
  [{ total: 1000, total_capped: true }, 'More than 1,000 profiles'],
])('a total of %j reads "%s"', async (total, text) => {
  serve(aPage(total));
  renderPage(<SearchPage />, { path: '/members' });
  expect(await screen.findByText(text)).toBeVisible();
});

describe('similar results', () => {
  const filters = { min_age: 30 };
  const noor = aProfile({ id: 4, name: 'Noor' });

  test('follow the last exact page, with a count and pages of their own', async () => {
    const similar = jest.fn(({ query }) =>
      aPage(
        query.page === '1' ? { results: [maya], total: 2, has_more: true } : { results: [noor], total: 2 },
      ),
    );
    serve(({ query }) => aPage({ filters, has_more: !query.page }), similar);
    renderPage(<SearchPage />, { path: '/members?min_age=30' });
    await card('Elena');
    expect(similar).not.toHaveBeenCalled();

    await userEvent.click(screen.getByRole('button', { name: 'Show more members' }));
    await userEvent.click(await screen.findByRole('button', { name: 'Show more similar results' }));
    await card('Noor');
    expect(screen.getByText('2 profiles just outside your filters')).toBeVisible();
    expect(screen.getByRole('list', { name: 'Similar results' })).toHaveTextContent(/Maya.*Noor/);
    expect(similar.mock.lastCall[0].query).toEqual({ min_age: '30', page: '2' });
  });

  test('stand in for exact ones, and can be asked for again if they fail', async () => {
    const similar = jest.fn(() => aPage({ results: [maya] })).mockReturnValueOnce(new FakeFailure(429));
    serve(aPage({ filters, results: [], total: 0 }), similar);
    renderPage(<SearchPage />, { path: '/members?min_age=30' });
    await userEvent.click(await screen.findByRole('button', { name: 'Try again' }));

    expect(await card('Maya')).toBeVisible();
    expect(screen.getByText('No members fit these filters')).toBeVisible();
  });
});

test('a visitor gets one page and then an invitation to join', async () => {
  serve(aPage());
  renderPage(<SearchPage />, { path: '/members', user: null });
  await card('Elena');
  expect(screen.getByRole('link', { name: 'Create a free account' })).toBeVisible();
});

test('where visitors may not search, they are asked to join or log in', () => {
  const searches = serve(aPage());
  renderPage(<SearchPage />, { path: '/members', user: null, settings: { may_search: false } });

  expect(screen.getByRole('heading', { name: 'Search is for members' })).toBeVisible();
  expect(screen.getByRole('link', { name: 'Login' })).toHaveAttribute('href', '/login?next=%2Fmembers');
  expect(searches()).toEqual([]);
});

test('the form offers only the filters of the site', async () => {
  window.innerWidth = 1280;
  serve(aPage());
  renderPage(<SearchPage />, { path: '/members', settings: { search_fields: ['country'] } });
  await card('Elena');
  expect(screen.getAllByRole('combobox')).toEqual([screen.getByLabelText('Country')]);
  expect(screen.queryByRole('slider')).not.toBeInTheDocument();
});

test('a card goes without what the site hides, but keeps its label', async () => {
  const hidden = { age: null, gender: null, country: null, city: null };
  serve(aPage({ results: [aProfile(hidden), { ...maya, ...hidden, fictional: true }] }));
  renderPage(<SearchPage />, {
    path: '/members',
    settings: { search_fields: [], fictional_singular: 'Fantasy' },
  });
  expect(await card('Elena')).toHaveAccessibleName('Elena');
  expect(await card('Maya')).toHaveAccessibleName('Maya Chat only Fantasy');
  expect(screen.queryByRole('button', { name: 'Filters' })).not.toBeInTheDocument();
});

test('a filter that is not yet submitted outlives the arrival of results', async () => {
  window.innerWidth = 1280;
  let answer;
  serve(() => new Promise((resolve) => (answer = resolve)));
  renderPage(<SearchPage />, { path: '/members' });
  await userEvent.selectOptions(screen.getByLabelText('Looking for'), 'Men');
  answer(aPage({ filters: { gender: 'female', country: 'NL' } }));
  await card('Elena');

  expect(screen.getByLabelText('Looking for')).toHaveDisplayValue('Men');
  expect(screen.getByLabelText('Country')).toHaveDisplayValue('Netherlands');
});

test.each([
  ['', 'Women'],
  ['?gender=everyone&min_age=30', 'Women'],
  ['?min_age=30', 'Women'],
  ['?gender=male', 'Men'],
])('a visitor on /members%s who joins to look for women then searches for %s', async (search, shown) => {
  window.innerWidth = 1280;
  serve(({ query: { gender, min_age } }) => {
    const preferred = session.user.current && !gender && !min_age;
    const results = [session.user.current ? maya : elena];
    return aPage({ results, filters: preferred ? { gender: 'female' } : { gender, min_age } });
  });
  renderPage(<SearchPage />, { path: `/members${search}`, user: null });
  await card('Elena');
  act(() => session.user.set(aUser({ profile: { ...aUser().profile, looking_for: 'female' } })));

  await card('Maya');
  expect(screen.getByLabelText('Looking for')).toHaveDisplayValue(shown);
  expect(location.search.includes('min_age=30')).toBe(search.includes('min_age=30'));
});
