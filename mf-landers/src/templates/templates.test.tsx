import { session } from '@kindling/shared/session';
import { aProfile, fakeApi, renderPage } from '@kindling/shared/testing';
import { screen, within } from '@testing-library/react';
import userEvent from '@testing-library/user-event';
import { defaultLander, Lander } from '../lander/lander-page';
import { TEMPLATES } from '.';

function aPublicProfile(id, name, changes = {}) {
  const main_image = { id, filename: `${name}.webp`, thumb_filename: `${name}-small.webp` };
  return { ...aProfile({ id, name, main_image, ...changes }), about: `All about ${name}` };
}

const PROFILES = [
  aPublicProfile(11, 'Elena'),
  aPublicProfile(12, 'Marco', { gender: 'male' }),
  aPublicProfile(13, 'Sofie', { fictional: true }),
];
const REGIONS = {
  NL: [
    { code: 'GE', name: 'Gelderland' },
    { code: 'UT', name: 'Utrecht' },
  ],
  DE: [{ code: 'BY', name: 'Bayern' }],
};

function open(name, { profiles = PROFILES, pictures = [], town } = {}) {
  const template = TEMPLATES.find((one) => one.name === name);
  fakeApi({ 'GET /api/regions.php': { regions: REGIONS }, 'GET /api/geocode.php': { geocode: town } });
  const lander = { ...defaultLander(template), pictures };
  renderPage(<Lander template={template} lander={lander} profiles={profiles} />, {
    user: null,
    settings: { geoip_country: 'NL' },
  });
}

const press = (name, role = 'button') => userEvent.click(screen.getByRole(role, { name }));
const handedOver = () => session.modals.current.props;
const picturesOf = (file) => [...document.querySelectorAll(`main img[src*="${file}"]`)];

describe('what goes into sign-up', () => {
  test('tinderswipe: the profiles liked by button or key, and no artwork', async () => {
    open('tinderswipe');
    await press('Like');
    await press('Pass');
    await userEvent.keyboard('{ArrowRight}{ArrowRight}{ArrowLeft}{ArrowRight}');
    expect(screen.getByRole('heading', { name: 'That’s how it works' })).toBeVisible();
    await press('Continue');
    expect(handedOver()).toEqual({ liked: [11, 13] });
  });

  test('tinderswipe: nothing of a round that was started again', async () => {
    open('tinderswipe');
    await userEvent.keyboard('{ArrowRight}'.repeat(5));
    await press('Start again');
    expect(screen.getByRole('status')).toHaveTextContent('1 of 5');
    await press('Join for free', 'link');
    expect(handedOver()).toEqual({ liked: [] });
  });

  test.each([
    ['Women', 'female'],
    ['Men', 'male'],
    ['Everyone', 'everyone'],
  ])('alonetonight: %s', async (answer, looking_for) => {
    open('alonetonight');
    await press(answer, 'link');
    expect(handedOver()).toEqual({ looking_for });
  });

  test('collagelanding: who the visitor is', async () => {
    open('collagelanding');
    await press('I’m a man', 'radio');
    await press('Join for free');
    expect(handedOver()).toMatchObject({ gender: 'male' });
  });

  test('gallery: the filter, and the profile that was tapped', async () => {
    open('gallery');
    await press('Men', 'radio');
    const wall = within(document.querySelector('[data-wall=male]'));
    expect(wall.queryByText(/Elena/)).not.toBeInTheDocument();
    await userEvent.click(wall.getByText(/Marco/));
    expect(handedOver()).toMatchObject({ looking_for: 'male', liked: [12] });
  });

  test('socialnetwork: the likes, and whom to write to', async () => {
    open('socialnetwork');
    await userEvent.click(within(screen.getByRole('article', { name: 'Elena' })).getByLabelText('Like'));
    await userEvent.click(within(screen.getByRole('article', { name: 'Marco' })).getByText('Message'));
    expect(handedOver()).toMatchObject({ liked: [11], to: 12 });
  });

  test("maplanding: a region of the visitor's country", async () => {
    open('maplanding');
    await userEvent.selectOptions(
      screen.getByRole('combobox'),
      await screen.findByRole('option', { name: 'Utrecht' }),
    );
    expect(screen.queryByText('Bayern')).not.toBeInTheDocument();
    await press('Search this region');
    expect(handedOver()).toMatchObject({ region: 'UT' });
  });
});

describe('"Use my location"', () => {
  afterEach(() => delete navigator.geolocation);
  const found = (settle) => settle({ coords: { latitude: 52, longitude: 5.9 } });
  const refused = (settle) => settle({ code: 1, PERMISSION_DENIED: 1 });

  test.each([
    ['picks the region', found, 'NL', /Your region: Gelderland/, 'GE'],
    ['abroad asks for a choice', found, 'CH', /Choose one from the list/, ''],
    ['when refused asks for a choice', refused, 'NL', /Choose one from the list/, ''],
  ])('%s', async (_, getCurrentPosition, country, note, region) => {
    Object.defineProperty(navigator, 'geolocation', { configurable: true, value: { getCurrentPosition } });
    open('maplanding', { town: { city: 'A town', region: 'A region', region_code: 'GE', country } });
    await screen.findByRole('option', { name: 'Utrecht' });
    await press('Use my location');
    expect(await screen.findByText(note)).toBeVisible();
    expect(screen.getByRole('combobox')).toHaveValue(region);
  });
});

describe.each(['tinderswipe', 'gallery', 'socialnetwork'])('%s', (name) => {
  test('labels a fictional profile wherever it shows, and no one else', () => {
    open(name);
    const labelled = (file) =>
      new Set(
        picturesOf(file).map((picture) =>
          picture.closest('article, button').textContent.includes('Fictional'),
        ),
      );
    expect(labelled('Sofie')).toEqual(new Set([true]));
    expect(labelled('Elena')).toEqual(new Set([false]));
  });

  test('shows artwork without names or ages when no profile is public', () => {
    open(name, { profiles: [] });
    expect(document.querySelectorAll('main img').length).toBeGreaterThanOrEqual(3);
    expect(screen.getByRole('main')).not.toHaveTextContent(/\d\d|Fictional/);
    expect(document.querySelector('[name=liked][value], [name=to]')).toBeNull();
  });
});

test.each(['alonetonight', 'collagelanding'])(
  '%s shows no profiles, and its motion can be paused',
  async (name) => {
    open(name);
    expect(picturesOf('.webp')).toEqual([]);
    await userEvent.click(screen.getByLabelText('Pause the animation'));
    expect(screen.getByLabelText('Play the animation').parentElement).toHaveAttribute(
      'data-playing',
      'false',
    );
  },
);

test.each(['alonetonight', 'collagelanding', 'gallery', 'socialnetwork', 'tinderswipe'])(
  '%s shows every picture that it takes',
  async (name) => {
    const { pictures: count } = TEMPLATES.find((one) => one.name === name);
    const pictures = Array.from({ length: count }, (_, index) => `upload-${index}.webp`);
    open(name, { pictures });
    await userEvent.keyboard('{ArrowLeft}{ArrowLeft}');
    expect(pictures.filter((file) => picturesOf(file).length === 0)).toEqual([]);
  },
);
