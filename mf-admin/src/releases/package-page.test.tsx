import { anOffice, fakeApi, FakeFailure, renderPage } from '@kindling/shared/testing';
import { screen, waitFor, within } from '@testing-library/react';
import userEvent from '@testing-library/user-event';
import { manifest } from '../manifest';
import PackagePage from './package-page';

const release = {
  bundled: true,
  published_at: '2026-06-15T12:00:00Z',
  brotli_bytes: 1000,
  visitors: 200,
  failed_visitors: 3,
};
const deployed = {
  name: 'mf-chat',
  version: 7,
  live: 'c2',
  previous: 'c1',
  canary: null,
  sites: {},
  releases: ['c2', 'c1'].map((id) => ({ ...release, id })),
};

function open(answer, changes) {
  const sent = [];
  const change = (request) => {
    sent.push(request.body);
    return answer;
  };
  fakeApi({
    'GET /api/admin/deployments': () => ({ packages: [{ ...deployed, ...changes }] }),
    'GET /api/admin/deployment-history': () => ({ rows: [], total: 0 }),
    'POST /api/admin/deployments/{name}/promotions': change,
    'POST /api/admin/deployments/{name}/rollbacks': change,
  });
  renderPage(<PackagePage />, {
    user: null,
    office: anOffice(),
    manifests: [manifest],
    path: '/admin/releases/mf-chat',
  });
  return sent;
}

test("a promotion goes to the chosen site and share, and shows the gate's refusal", async () => {
  const sent = open(new FakeFailure(409, { message: 'mf-chat c1 needs a call that is gone.' }));
  await userEvent.click(await screen.findByRole('button', { name: 'Promote' }));
  expect(screen.getAllByText('1.5% (3 of 200)')).toHaveLength(2);
  const dialog = within(screen.getByRole('dialog'));
  expect(dialog.getByText('Its error rate in the last 24 hours was 1.5% (3 of 200).')).toBeVisible();
  await userEvent.selectOptions(dialog.getByLabelText('Where'), 'kindling.example');
  await userEvent.selectOptions(dialog.getByLabelText('For whom'), '10');
  await userEvent.click(dialog.getByRole('button', { name: 'Promote' }));

  expect(await dialog.findByRole('alert')).toHaveTextContent('needs a call that is gone');
  expect(sent).toEqual([{ id: 'c1', percent: 10, site: 'kindling.example', version: 7 }]);
});

test.each([
  [{}, 'Visitors get c1 in place of c2.'],
  [{ canary: { id: 'c1', percent: 5 } }, 'The canary c1 ends, and its visitors get the live release.'],
])('a rollback first says what it will do', async (changes, effect) => {
  const sent = open({}, changes);
  await userEvent.click(await screen.findByRole('button', { name: 'Roll back' }));
  expect(screen.getByText(effect)).toBeVisible();
  expect(sent).toEqual([]);

  await userEvent.click(within(screen.getByRole('dialog')).getByRole('button', { name: 'Roll back' }));
  await waitFor(() => expect(screen.queryByRole('dialog')).toBeNull());
  expect(sent).toEqual([{ version: 7 }]);
});
