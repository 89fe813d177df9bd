import { PRERENDERED_ELEMENT_ID } from '@kindling/shared/manifest';
import { session } from '@kindling/shared/session';
import { fakeApi, FakeFailure, renderPage } from '@kindling/shared/testing';
import { screen, within } from '@testing-library/react';
import userEvent from '@testing-library/user-event';
import { TEMPLATES } from '../templates';
import { iconslanding } from '../templates/iconslanding/template';
import { defaultLander, LanderPage } from './lander-page';

function open(template, lander) {
  const answer =
    lander instanceof FakeFailure
      ? lander
      : { lander: { ...defaultLander(template), ...lander }, profiles: [] };
  fakeApi({ 'GET /api/landers/{template}': answer, 'GET /api/regions.php': { regions: {} } });
  return renderPage(<LanderPage template={template} params={{ slug: 'summer' }} />, {
    user: null,
    settings: { has_fictional_profiles: true },
  });
}

test.each(TEMPLATES)("$name shows the marketer's words as text, above the legal footer", async (template) => {
  open(template, { texts: { headline: '<b>Hot</b> {summer}' } });
  expect(await screen.findByRole('heading', { level: 1, name: '<b>Hot</b> {summer}' })).toBeVisible();
  expect(screen.getByRole('contentinfo')).toHaveTextContent(/18.*fictional/);
});

test("a lander that cannot be loaded gives the template's own", async () => {
  open(iconslanding, new FakeFailure(429));
  expect(await screen.findByRole('heading', { name: 'What are you into?' })).toBeVisible();
});

test('what was picked before and after scripts arrived goes into sign-up', async () => {
  const early = Object.assign(document.createElement('div'), { id: PRERENDERED_ELEMENT_ID });
  early.innerHTML = '<form><input type="checkbox" name="interests" value="wine" checked></form>';
  document.body.append(early);
  const page = within(open(iconslanding).container);
  await userEvent.click(await page.findByLabelText('Coffee'));
  early.remove();

  await userEvent.click(page.getByRole('button', { name: 'Continue' }));
  expect(session.modals.current).toMatchObject({
    parcel: 'signup',
    props: { interests: ['coffee', 'wine'] },
  });
});

test('a lander with a path as its target leads there', async () => {
  open(iconslanding, { target: '/pricing' });
  await userEvent.click(await screen.findByRole('button', { name: 'Continue' }));
  expect(location.pathname).toBe('/pricing');
});
