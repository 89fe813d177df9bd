import { session } from '@kindling/shared/session';
import { aUser, fakeApi, FakeFailure, renderPage } from '@kindling/shared/testing';
import { cleanup, screen, waitFor } from '@testing-library/react';
import userEvent from '@testing-library/user-event';
import { ConsentSwitch } from './consent-switch';
import { LocationForm } from './location-form';
import { ProfilePage } from './profile-page';
import { AboutStep, PersonalStep, PhotoStep } from './signup-steps';

const MUNICH = { city: 'München', region: 'Bayern', region_code: 'BY', country: 'DE' };
const settings = { countries: ['NL', 'DE'] };

const PROFILE = {
  name: 'Daniel',
  date_of_birth: '1990-04-02',
  gender: 'male',
  looking_for: 'female',
  min_age: null,
  max_age: null,
  location: { country: 'DE', region: null, city: null },
  about: '',
  interests: [],
  relationship_status: null,
  sexuality: null,
  body_type: null,
  hair_color: null,
  eye_color: null,
  tattoos: null,
  sensitive_consent: false,
};

/** Gives the function that lists what was sent to be saved. */
function serve(fields = {}, answers = {}) {
  let profile = { ...PROFILE, ...fields };
  const requests = fakeApi({
    'GET /api/photos': { photos: [], limit: 3, withheld: [] },
    'GET /api/regions.php': { regions: { DE: [{ code: 'BY', name: 'Bayern' }], NL: [] } },
    'GET /api/profile': () => ({ profile }),
    'PATCH /api/profile': ({ body }) => {
      profile = { ...profile, ...body };
      return { profile, user: aUser({ profile: { ...aUser().profile, name: profile.name } }) };
    },
    ...answers,
  });
  return () => requests.filter(({ name }) => name === 'PATCH /api/profile').map(({ body }) => body);
}

const press = async (name) => userEvent.click(await screen.findByText(name, { selector: 'button' }));

async function paste(label, text) {
  await userEvent.clear(await screen.findByLabelText(label, { selector: 'input, textarea' }));
  await userEvent.paste(text);
}

beforeEach(() => sessionStorage.clear());

describe('the page', () => {
  test('names the member, and links to what others see', async () => {
    serve();
    renderPage(<ProfilePage />);
    expect(await screen.findByLabelText('Username')).toHaveValue('Daniel');
    expect(screen.getByRole('heading', { level: 1 })).toHaveTextContent('Daniel, 36');
    expect(screen.getByText('View as others see it')).toHaveAttribute('href', '/members/1');
  });

  test('saves only what changed', async () => {
    const sent = serve();
    renderPage(<ProfilePage />);
    await paste('Username', 'Dan');
    await paste('Year', '1989');
    await userEvent.selectOptions(screen.getByLabelText('Hair colour'), 'Red');
    await userEvent.selectOptions(screen.getByLabelText('Up to age'), '45');
    await press('Show all interests');
    await press('Sushi');
    await press('Save changes');

    await waitFor(() => expect(screen.getByRole('heading', { level: 1 })).toHaveTextContent('Dan, 36'));
    expect(sent()).toEqual([
      { name: 'Dan', date_of_birth: '1989-04-02', hair_color: 'red', max_age: 45, interests: ['sushi'] },
    ]);
    expect(session.toasts.shown).toMatchObject([{ text: 'Your profile is saved.' }]);
  });

  test('leads to a refused field, and keeps the edits until they are discarded', async () => {
    serve({}, { 'PATCH /api/profile': new FakeFailure(422, { fields: { name: 'It is taken.' } }) });
    renderPage(<ProfilePage />);
    await paste('Username', 'Elena');
    await paste('About me', 'Hello');
    await press('Save changes');

    await waitFor(() => expect(screen.getByLabelText('Username')).toHaveFocus());
    expect(screen.getByLabelText('Username')).toHaveAccessibleDescription('It is taken.');
    expect(screen.getByDisplayValue('Hello')).toBeVisible();
    await press('Discard');
    expect(screen.getByLabelText('Username')).toHaveValue('Daniel');
    expect(screen.queryByText('It is taken.')).not.toBeInTheDocument();
  });

  test('offers sexuality and sexual interests only with consent', async () => {
    const sent = serve();
    renderPage(<ProfilePage />);
    await press('Show all interests');
    expect(screen.queryByText('Lingerie')).not.toBeInTheDocument();
    expect(screen.queryByLabelText('Sexuality')).not.toBeInTheDocument();

    await userEvent.click(screen.getByLabelText(/Keep my sexuality/));
    await userEvent.selectOptions(await screen.findByLabelText('Sexuality'), 'Bisexual');
    await press('Lingerie');
    expect(document.querySelectorAll('fieldset [aria-pressed]')).toHaveLength(50);
    await press('Save changes');
    await waitFor(() =>
      expect(sent()).toEqual([{ sensitive_consent: true }, { sexuality: 'bi', interests: ['lingerie'] }]),
    );
  });
});

test('withdrawing consent says first what it erases', async () => {
  const sent = serve({ sensitive_consent: true, sexuality: 'gay' });
  renderPage(<ConsentSwitch />);
  await userEvent.click(await screen.findByRole('switch'));
  expect(sent()).toEqual([]);

  await press('Withdraw and erase');
  await waitFor(() => expect(screen.getByRole('switch')).not.toBeChecked());
  expect(sent()).toEqual([{ sensitive_consent: false }]);
});

test('a sign-up step counts emoji as one, keeps its draft over a reload, and saves before it goes on', async () => {
  const sent = serve();
  const onDone = jest.fn();
  renderPage(<AboutStep onDone={onDone} />);
  await paste('About me', 'Hi 👨‍👩‍👧‍👦');
  expect(screen.getByText('4 of 1,000')).toBeVisible();

  cleanup();
  renderPage(<AboutStep onDone={onDone} />);
  await press('Continue');
  await waitFor(() => expect(onDone).toHaveBeenCalled());
  expect(sent()).toEqual([{ about: 'Hi 👨‍👩‍👧‍👦' }]);
  expect(sessionStorage).toHaveLength(0);
});

test('the photo step goes on only once the upload has ended', async () => {
  let finish;
  serve({}, { 'POST /api/photos': () => new Promise((resolve) => (finish = resolve)) });
  const onDone = jest.fn();
  renderPage(<PhotoStep onDone={onDone} />);
  const onward = screen.getByRole('button', { name: 'Continue' });
  const file = new File(['picture'], 'me.png', { type: 'image/png' });
  await userEvent.upload(await screen.findByLabelText('Add photos'), file);
  await userEvent.click(onward);
  expect(onDone).not.toHaveBeenCalled();

  finish({ photo: { id: 7, filename: '7.webp', thumb_filename: '7.thumb.webp' } });
  await screen.findByText('Main photo');
  await userEvent.click(onward);
  expect(onDone).toHaveBeenCalledTimes(1);
});

test('the personal step saves what was chosen before it goes on', async () => {
  const sent = serve();
  const onDone = jest.fn();
  renderPage(<PersonalStep onDone={onDone} />, { settings });
  await userEvent.selectOptions(await screen.findByLabelText('Hair colour'), 'Red');
  expect(screen.queryByLabelText('Sexuality')).not.toBeInTheDocument();
  await press('Continue');
  await waitFor(() => expect(onDone).toHaveBeenCalled());
  expect(sent()).toEqual([{ hair_color: 'red' }]);
});

test('a text that is too long is kept, with its length', async () => {
  serve();
  renderPage(<AboutStep onDone={jest.fn()} />);
  await paste('About me', 'a'.repeat(1001));
  expect(screen.getByLabelText('About me')).toHaveValue('a'.repeat(1001));
  expect(screen.getByLabelText('About me')).toHaveAccessibleDescription(/1,001 of 1,000/);
});

describe('the location', () => {
  const HERE = { coords: { latitude: 48.137154, longitude: 11.576124 } };

  function locateWith(getCurrentPosition) {
    Object.defineProperty(navigator, 'geolocation', { configurable: true, value: { getCurrentPosition } });
  }
  beforeAll(() => (Element.prototype.scrollIntoView = jest.fn()));
  afterEach(() => delete navigator.geolocation);

  test('is a town from the list, which brings its region', async () => {
    const sent = serve({}, { 'GET /api/towns': { towns: [{ ...MUNICH, city: 'Münster' }, MUNICH] } });
    renderPage(<LocationForm />, { settings });
    await paste('Town', 'mun');
    await screen.findByRole('option', { name: 'München Bayern' });
    await userEvent.keyboard('{ArrowDown}{Enter}');
    expect(screen.getByLabelText('Region')).toHaveDisplayValue('Bayern');
    expect(screen.queryByText('Use my location')).not.toBeInTheDocument();

    await press('Save location');
    await waitFor(() =>
      expect(sent()).toEqual([{ location: { country: 'DE', region: 'BY', city: 'München' } }]),
    );
  });

  test('comes from a position of at most an hour old, which is rounded before it is sent', async () => {
    const locate = jest.fn((found) => found(HERE));
    const geocode = jest.fn(() => ({ geocode: MUNICH }));
    locateWith(locate);
    serve({}, { 'GET /api/geocode.php': geocode });
    renderPage(<LocationForm />, { settings });
    await press('Use my location');

    expect(await screen.findByDisplayValue('München')).toBeVisible();
    expect(locate.mock.calls[0][2].maximumAge).toBe(3_600_000);
    expect(geocode.mock.calls[0][0].query).toEqual({ lat: '48.137', lon: '11.576' });
  });

  test.each([
    [
      'is denied',
      (_found, failed) => failed({ code: 1, PERMISSION_DENIED: 1 }),
      /does not share your location/,
    ],
    ['is not found', (_found, failed) => failed({ code: 3, PERMISSION_DENIED: 1 }), /could not find/],
    ['is abroad', (found) => found(HERE), /does not serve \(Japan\)/],
  ])('says so when the position %s', async (_case, locate, text) => {
    locateWith(locate);
    serve({}, { 'GET /api/geocode.php': { geocode: { ...MUNICH, country: 'JP' } } });
    renderPage(<LocationForm />, { settings });
    await press('Use my location');
    expect(await screen.findByText(text)).toBeVisible();
    expect(screen.getByLabelText('Town')).toHaveValue('');
  });
});
