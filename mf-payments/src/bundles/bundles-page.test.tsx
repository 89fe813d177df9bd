import { aTimeBonus, aUser, aWelcomeCode, fakeApi, renderPage } from '@kindling/shared/testing';
import { screen } from '@testing-library/react';
import { manifest } from '../manifest';
import { CreditsPage, PremiumPage } from './bundles-page';

function open(page, situation = {}, currency = 'EUR') {
  const bundles = [
    { id: 1, credits: 25, amount: 999, currency, popular: false },
    { id: 3, credits: 150, amount: 4499, currency, popular: true },
  ];
  fakeApi({
    'GET /api/bundles': { bundles, methods: ['card'], country: 'NL', offers: situation.offers ?? [] },
  });
  renderPage(page, { manifests: [manifest], ...situation });
  return screen.findByRole('link', { name: /^25 credits/ });
}

test('each bundle is one link with its credits, price per message and total', async () => {
  expect(await open(<CreditsPage />)).toHaveAccessibleName('25 credits €0.80 per message €9.99');
  expect(screen.getByRole('link', { name: '150 credits €0.60 per message €44.99 Popular' })).toHaveAttribute(
    'href',
    '/credits/3',
  );
});

test('a currency without cents is not divided', async () => {
  expect(await open(<CreditsPage />, {}, 'JPY')).toHaveTextContent('¥999');
});

test.each([
  ['/chats/4', '/credits/1?next=%2Fchats%2F4'],
  ['//elsewhere.example', '/credits/1'],
])('coming from %s, a bundle leads to %s', async (next, href) => {
  expect(await open(<CreditsPage />, { path: `/credits?next=${next}` })).toHaveAttribute('href', href);
});

test('the premium page shows what Premium gives, the balance, and what fictional profiles cost', async () => {
  await open(<PremiumPage />, { user: aUser({ credits: 1 }) });
  expect(screen.getByRole('heading', { level: 1 })).toHaveTextContent('Get Premium');
  expect(screen.getByText('Upload 25 photos')).toBeVisible();
  expect(screen.getByText('1 credit')).toBeVisible();
  expect(screen.getByText(/Prices include VAT/)).toHaveTextContent('fictional profiles also cost credits');
});

test('a site without fictional profiles does not mention them', async () => {
  await open(<CreditsPage />, { settings: { has_fictional_profiles: false } });
  expect(screen.queryByText(/fictional/)).not.toBeInTheDocument();
});

test('the time bonus strikes every price, and shows its countdown', async () => {
  expect(await open(<CreditsPage />, { offers: [aTimeBonus(), aWelcomeCode()] })).toHaveAccessibleName(
    '25 credits €0.60 per message 25% off €9.99: €7.49',
  );
  expect(screen.getByText('25% time bonus')).toBeVisible();
  expect(screen.getByRole('timer')).toBeVisible();
});

test('the welcome code leaves a bundle under its minimum at full price', async () => {
  expect(await open(<CreditsPage />, { offers: [aWelcomeCode()] })).not.toHaveTextContent('25%');
  expect(screen.getByRole('link', { name: /^150 credits/ })).toHaveTextContent('€33.74');
});

test("the premium page claims the site's figure", async () => {
  await open(<PremiumPage />, { settings: { premium_match_claim: 46 } });
  expect(screen.getByText('46% higher match chance')).toBeVisible();
});

test('without a figure, nothing is claimed', async () => {
  await open(<PremiumPage />);
  expect(screen.queryByText(/match chance/)).not.toBeInTheDocument();
});
