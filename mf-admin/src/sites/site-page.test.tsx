import { anOffice, fakeApi, FakeFailure, renderPage } from '@kindling/shared/testing';
import { screen, within } from '@testing-library/react';
import userEvent from '@testing-library/user-event';
import { manifest } from '../manifest';
import SitePage from './site-page';

const SAVE = 'PATCH /api/admin/sites/{site}/setup/settings';

const group = (tab, title, ...fields) => ({
  tab,
  title,
  fields: fields.map(([name, label, kind]) => ({ name, label, kind })),
});

const setup = {
  id: 1,
  version: 3,
  origin: 'https://kindling.example',
  aliases: [],
  logos: {},
  settings: {
    name: 'Kindling',
    min_age: 18,
    premium_match_claim: null,
    index_title: { nl: 'Hoi' },
    colors: {},
  },
  groups: [
    group('rules', 'Getting in', ['min_age', 'Minimum age', 'number'], ['name', 'Name', 'text']),
    group('rules', 'Offers', ['premium_match_claim', 'Claim', 'number']),
    group('texts', 'Home page', ['index_title', 'Title', 'per_language']),
    group('look', 'Colours', ['colors', 'Colours', 'colours']),
  ],
};

function open(tab, answers = {}) {
  const requests = fakeApi({
    'GET /api/admin/sites/{site}/setup': setup,
    'GET /api/admin/sites/{site}/match-rates': {
      premium: { rate: 0.3 },
      free: { rate: 0.25 },
      uplift: { percent: 20, low: 8, high: 33 },
    },
    [SAVE]: ({ body }) => ({
      ...setup,
      version: body.version + 1,
      settings: { ...setup.settings, ...body.settings },
    }),
    ...answers,
  });
  renderPage(<SitePage />, {
    path: `/admin/site/${tab}`,
    user: null,
    office: anOffice(),
    manifests: [manifest],
  });
  return () => requests.filter(({ name }) => name === SAVE).map(({ body }) => body);
}

async function retype(label, text) {
  await userEvent.clear(await screen.findByLabelText(label));
  await userEvent.type(screen.getByLabelText(label), text);
}

const save = (panel) =>
  userEvent.click(within(screen.getByRole('region', { name: panel })).getByRole('button', { name: 'Save' }));

test('each panel sends only its changes, against the newest version', async () => {
  const saves = open('rules');
  await retype('Minimum age', '21');
  await retype('Claim', '46');
  expect(await screen.findByText(/Measured on this site: 20%/)).toHaveTextContent(
    'does not back your figure',
  );
  await save('Getting in');
  await screen.findByText('Saved, and live.');
  await save('Offers');
  expect(saves()).toEqual([
    { version: 3, settings: { min_age: '21' } },
    { version: 4, settings: { premium_match_claim: '46' } },
  ]);
});

test('a refusal stands at its field, and what was typed outlives another tab', async () => {
  open('rules', {
    [SAVE]: new FakeFailure(422, {
      error: 'invalid_fields',
      message: 'Check.',
      fields: { min_age: 'Too low.' },
    }),
  });
  await retype('Minimum age', '12');
  await save('Getting in');
  await userEvent.click(screen.getByRole('link', { name: 'Texts' }));
  await userEvent.click(screen.getByRole('link', { name: 'Rules' }));
  expect(screen.getByLabelText('Minimum age')).toHaveValue('12');
  expect(screen.getByLabelText('Minimum age')).toHaveAccessibleDescription('Too low.');
});

test('a text in one language leaves the others', async () => {
  const saves = open('texts');
  await userEvent.click(await screen.findByRole('button', { name: 'DE, German' }));
  await retype('Title in German', 'Hallo');
  await save('Home page');
  expect(saves()[0].settings).toEqual({ index_title: { nl: 'Hoi', de: 'Hallo' } });
});

test('a colour is previewed and checked while it is typed', async () => {
  open('look');
  await retype('Badges (secondary)', '444');
  expect(screen.getByRole('row', { name: /Text on a badge/ })).toHaveTextContent('Needs 4.5');
  expect(screen.getByRole('img', { name: 'A preview of the colours' }).innerHTML).toContain('#444444');
});

test("the checklist leads to a fix, and a test mail shows the mail server's words", async () => {
  open('launch', {
    'GET /api/admin/sites/{site}/setup/checklist': {
      checks: [{ id: 'company', title: 'Company', state: 'missing', detail: '', fix: '/admin/site/company' }],
    },
    'POST /api/admin/sites/{site}/setup/test-mail': { outcome: 'failed', error: '535 Bad login' },
  });
  expect(await screen.findByRole('link', { name: 'Fix: Company' })).toHaveAttribute(
    'href',
    '/admin/site/company',
  );
  await userEvent.click(screen.getByRole('button', { name: 'Send a test mail' }));
  expect(await screen.findByRole('alert')).toHaveTextContent('535 Bad login');
});
