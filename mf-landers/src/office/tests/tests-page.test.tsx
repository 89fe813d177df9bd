import { anOffice, fakeApi, renderPage } from '@kindling/shared/testing';
import { screen, waitFor, within } from '@testing-library/react';
import userEvent from '@testing-library/user-event';
import { manifest } from '../../manifest';
import TestsPage from './tests-page';

const landers = ['a', 'b'].map((slug, index) => ({ id: index + 1, address: `/landers/gallery/${slug}` }));
const counts = { weight: 50, live: true, visitors: 100, clicks: 30, sign_ups: 5, first_sales: 1 };
const rate = { value: 0.05, low: 0.022, high: 0.112 };
const running = {
  id: 4,
  name: 'Seasons',
  address: landers[0].address,
  goal: 'sign_ups',
  status: 'running',
  started_at: '2026-06-01T10:00:00Z',
  ended_at: null,
  kept: null,
  variants: landers.map(({ id, address }) => ({ lander: id, address, ...counts, rate })),
  winner: null,
  verdict: 'Too little data.',
};

/** Gives a function that waits for the dialog to close, and gives what was sent. */
function open(tests) {
  const requests = fakeApi({
    'GET /api/admin/sites/{site}/split-tests': { tests, landers, rule: 'The rule.' },
    'POST /api/admin/sites/{site}/split-tests': undefined,
    'POST /api/admin/sites/{site}/split-tests/{id}/end': undefined,
  });
  renderPage(<TestsPage />, {
    user: null,
    office: anOffice({ roles: ['marketing'] }),
    manifests: [manifest],
  });
  return async () => {
    await waitFor(() => expect(screen.queryByRole('dialog')).toBeNull());
    return requests.find(({ name }) => name.startsWith('POST')).body;
  };
}

test('a test starts with the weights as they were typed', async () => {
  const sent = open([]);
  await screen.findByText('No split tests yet');
  await userEvent.click(screen.getByRole('button', { name: 'New test' }));
  await userEvent.type(screen.getByLabelText('Name'), 'Seasons');
  await userEvent.selectOptions(screen.getByLabelText('Original (A)'), 'gallery/a');
  await userEvent.selectOptions(screen.getByLabelText('Variant B'), 'gallery/b');
  await userEvent.clear(screen.getByLabelText('Weight B'));
  await userEvent.type(screen.getByLabelText('Weight B'), '75%');
  expect(screen.getByText(/A 40%, B 60%/)).toBeVisible();
  await userEvent.click(screen.getByRole('button', { name: 'Start test' }));
  expect((await sent()).variants).toEqual([
    { lander: 1, weight: 50 },
    { lander: 2, weight: 75 },
  ]);
});

test('keeping a variant that has not won comes with a warning', async () => {
  const sent = open([running]);
  expect(await screen.findByRole('table')).toHaveTextContent('5% (2.2% to 11.2%)');
  expect(screen.queryByText('Winner')).toBeNull();
  await userEvent.click(screen.getByRole('button', { name: 'Keep B' }));
  const dialog = screen.getByRole('dialog');
  expect(dialog).toHaveTextContent('do not show that it is the best');
  await userEvent.click(within(dialog).getByRole('button', { name: 'Keep B' }));
  expect(await sent()).toEqual({ keep: 2 });
});
