import { session } from '@kindling/shared/session';
import { aUser, renderPage } from '@kindling/shared/testing';
import { screen } from '@testing-library/react';
import userEvent from '@testing-library/user-event';
import { EntryWarning } from './entry-warning';

function visit({ route = {}, ...situation } = {}) {
  const routes = [{ name: 'page', path: '/page', layout: 'default', access: 'anyone', ...route }];
  return renderPage(<EntryWarning />, { path: '/page', user: null, manifests: [{ routes }], ...situation });
}

const everywhere = { entry_warning_countries: [], geoip_country: 'GB' };

afterEach(() => {
  jest.restoreAllMocks();
  localStorage.clear();
});

test.each([
  ['from NL', {}],
  ['from DE', { settings: { geoip_country: 'DE' } }],
  ['from anywhere, if no country is named', { settings: everywhere }],
  ['in the empty layout', { route: { layout: 'empty' } }],
  ['from NL in the chat layout', { route: { layout: 'chat' } }],
  ['on a lander that asks for it', { route: { layout: 'lander', traits: ['entry-warning'] } }],
  ['on a page that does not exist', { path: '/no/such/page' }],
])('a first visit %s is warned', async (_name, situation) => {
  visit(situation);
  expect(await screen.findByRole('dialog', { name: 'For adults only' })).toBeVisible();
});

test.each([
  ['for a member', { user: aUser() }],
  ['if the site turned it off', { settings: { enable_site_entry_popup: 'no' } }],
  ['in another country', { settings: { geoip_country: 'GB' } }],
  ['in the chat layout outside NL and DE', { route: { layout: 'chat' }, settings: everywhere }],
  ['on a lander', { route: { layout: 'lander' } }],
  ['on a route that hides it', { route: { hiddenAlerts: ['entry-warning'] } }],
])('there is no warning %s', (_name, situation) => {
  visit(situation);
  expect(session.modals.current).toBeUndefined();
});

test('there is no warning in the installed app', () => {
  jest.spyOn(window, 'matchMedia').mockImplementation((query) => ({ matches: query.includes('standalone') }));
  visit();
  expect(session.modals.current).toBeUndefined();
});

test.each([true, false])('it states the minimum age, and fictional profiles: %s', async (has) => {
  visit({ settings: { min_age: 21, has_fictional_profiles: has } });
  const { textContent } = await screen.findByRole('dialog');
  expect(textContent).toContain('21 or older');
  expect(textContent.includes('Some profiles are fictional')).toBe(has);
});

test.each(['Enter', 'Close'])('%s records the time, and the next visit is not warned', async (name) => {
  jest.spyOn(Date, 'now').mockReturnValue(1_800_000_000_000);
  const { unmount } = visit();
  await userEvent.click(await screen.findByRole('button', { name }));
  expect(screen.queryByRole('dialog')).not.toBeInTheDocument();
  expect(localStorage.getItem('skip-entry-warning')).toBe('1800000000000');

  unmount();
  visit();
  expect(session.modals.current).toBeUndefined();
});

test('with a corrupt value and a full storage, one can still enter', async () => {
  localStorage.setItem('skip-entry-warning', '{');
  jest.spyOn(Storage.prototype, 'setItem').mockImplementation(() => {
    throw new Error('Full');
  });
  visit();
  await userEvent.click(await screen.findByRole('button', { name: 'Enter' }));
  expect(screen.queryByRole('dialog')).not.toBeInTheDocument();
});
