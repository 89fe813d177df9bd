import { anOffice, fakeApi, renderPage } from '@kindling/shared/testing';
import { screen, waitFor } from '@testing-library/react';
import userEvent from '@testing-library/user-event';
import { manifest } from '../manifest';
import OverviewPage from './overview-page';

const day = { sign_ups: 2, active_members: 5, matches: 1, messages: 7 };
const group = { members: 20, likes: 100, matches: 40, rate: 0.4 };
const measured = {
  premium: { ...group, rate: 0.5 },
  free: group,
  uplift: { percent: 25, low: -8, high: 70 },
};

function open(role, rates = measured) {
  const requests = fakeApi({
    'GET /api/admin/sites/{site}/daily-activity': () => ({
      rows: [
        { ...day, day: '2026-06-14' },
        { ...day, day: '2026-06-15' },
      ],
      total: 2,
      active_members: 6,
    }),
    'GET /api/admin/sites/{site}/daily-revenue': () => ({
      rows: [
        { day: '2026-06-14', currency: 'EUR', net: 1999 },
        { day: '2026-06-15', currency: 'EUR', net: -999 },
        { day: '2026-06-15', currency: 'GBP', net: 899 },
      ],
      total: 3,
    }),
    'GET /api/admin/sites/{site}/match-rates': () => ({
      ...rates,
      claim: 46,
      minimum: { members: 20, likes: 100, matches: 10 },
      method: 'Thus.',
    }),
  });
  renderPage(<OverviewPage />, { user: null, office: anOffice({ roles: [role] }), manifests: [manifest] });
  return requests;
}

test('totals count a member once and keep currencies apart, and the exports follow the period', async () => {
  open('marketing');
  expect(await screen.findByRole('heading', { name: '€10.00' })).toBeVisible();
  expect(screen.getByRole('heading', { name: '£8.99' })).toBeVisible();
  expect(screen.getAllByRole('definition').map((tile) => tile.textContent)).toEqual(['4', '6', '2', '14']);

  await userEvent.selectOptions(screen.getByLabelText('Period'), 'Last 7 days');
  await waitFor(() =>
    expect(screen.getAllByRole('link', { name: 'Export to CSV' }).map(({ search }) => search)).toEqual(
      Array(2).fill('?days=7&format=csv'),
    ),
  );
});

test('support sees no revenue, and has a way to its own work', async () => {
  open('support');
  expect(await screen.findByRole('img', { name: /^Sign-ups/ })).toBeVisible();
  expect(screen.queryByText('Net revenue')).toBeNull();
  expect(screen.getByRole('link', { name: 'Members' })).toBeVisible();
});

test('a claim above the measure is pointed out, and so is a difference that may be chance', async () => {
  open('owner');
  expect(await screen.findByText(/25% higher.*−8% to \+70%.*may be chance/)).toBeVisible();
  expect(screen.getByText(/46% higher match chance.*more than is measured/)).toBeVisible();
});

test('too little data gives no figure', async () => {
  open('owner', { premium: { ...group, rate: null }, free: group, uplift: null });
  expect(await screen.findByText(/^Too little data/)).toBeVisible();
  expect(screen.getByText(/cannot be checked yet/)).toBeVisible();
});
