import { anOffice, fakeApi, renderPage } from '@kindling/shared/testing';
import { screen, waitFor, within } from '@testing-library/react';
import userEvent from '@testing-library/user-event';
import QueuePage from './queue-page';

const at = '2026-06-15T12:00:00Z';
const rowOf = (id, kind) => ({
  id,
  kind,
  at,
  urgent: false,
  reason: 'scam',
  member_id: 9,
  member: 'Bob',
  status: 'open',
});
const found = {
  status: 'open',
  item: { kind: 'profile', id: 9 },
  statements: [{ from: 'Ann', reason: 'scam', text: '<b>Sells socks</b>', at }],
  location: null,
  member: {
    id: 9,
    name: 'Bob',
    age: 30,
    status: 'active',
    fictional: false,
    hidden: false,
    about: 'Socks',
    album: [],
    reports: 1,
    sanctions: [],
  },
  evidence: { about: '', photos: [], messages: [] },
  version: 'seen',
  sanction: null,
};

async function open() {
  let rows = [rowOf(1, 'report'), rowOf(2, 'photo')];
  const decisions = [];
  const decide =
    (kind) =>
    ({ body }) => {
      decisions.push(body);
      rows = rows.filter((row) => row.kind !== kind);
    };
  fakeApi({
    'GET /api/admin/sites/{site}/cases': () => ({ rows, total: rows.length }),
    'GET /api/admin/sites/{site}/cases/{kind}/{id}': () => found,
    'POST /api/admin/sites/{site}/reports/{id}/decision': decide('report'),
    'POST /api/admin/sites/{site}/photos/{id}/decision': decide('photo'),
  });
  renderPage(<QueuePage />, { user: null, office: anOffice() });
  await screen.findByText('<b>Sells socks</b>');
  return decisions;
}

test('the queue can be emptied by keys alone', async () => {
  const decisions = await open();
  await userEvent.keyboard('j');
  await screen.findByRole('heading', { name: 'New photo #2' });
  await userEvent.keyboard('a');
  await screen.findByRole('heading', { name: 'Report #1' });
  await userEvent.keyboard('d');
  expect(await screen.findByText('Nothing is waiting')).toBeVisible();
  expect(decisions).toEqual([{ measure: null, version: 'seen' }, { measure: null }]);
});

test('a sanction asks first, and no key decides anything behind its dialog', async () => {
  const decisions = await open();
  await userEvent.keyboard('s');
  const dialog = within(screen.getByRole('dialog'));
  await userEvent.keyboard('d');
  await userEvent.type(dialog.getByLabelText('Explanation'), 'adverts');
  await userEvent.click(dialog.getByLabelText('About text'));
  await userEvent.click(dialog.getByRole('button', { name: 'Suspend' }));
  const measure = {
    kind: 'suspension',
    reason: 'scam',
    note: 'adverts',
    days: 7,
    remove: [{ kind: 'about', id: 9 }],
  };
  await waitFor(() => expect(decisions).toEqual([{ measure }]));
});
