import { fakeApi, renderPage } from '@kindling/shared/testing';
import { screen } from '@testing-library/react';
import { manifest } from '../manifest';
import { PricingPage } from './pricing-page';

test("a visitor sees their country's bundles, and the lowest price of a message", async () => {
  const bundles = [{ id: 5, credits: 400, amount: 8999, currency: 'GBP', popular: false }];
  fakeApi({ 'GET /api/bundles': { bundles, methods: ['card'], country: 'GB', offers: [] } });
  const minimum_message_costs = { NL: { costs: 50, currency: 'EUR' }, GB: { costs: 45, currency: 'GBP' } };
  const settings = { geoip_selected_country: 'GB', minimum_message_costs };
  renderPage(<PricingPage />, { user: null, settings, manifests: [manifest] });

  expect(await screen.findByRole('link', { name: /^400 credits/ })).toHaveTextContent('£89.99');
  expect(screen.getByText(/A message costs/)).toHaveTextContent('A message costs 2 credits, from £0.45.');
  expect(screen.getByRole('link', { name: 'Create a free account' })).toHaveAttribute('href', '/signup');
});
