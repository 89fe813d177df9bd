import { fakeApi, FakeFailure, renderPage } from '@kindling/shared/testing';
import { screen } from '@testing-library/react';
import userEvent from '@testing-library/user-event';
import ComplaintsPage from './complaints-page';

test('a refused complaint keeps its text, and a sent one shows its receipt', async () => {
  const answers = [new FakeFailure(422, { fields: { email: 'Invalid email' } }), { reference: 1042 }];
  const requests = fakeApi({ 'POST /api/complaints': () => answers.shift() });
  renderPage(<ComplaintsPage />, { user: null });
  const send = () => userEvent.click(screen.getByRole('button', { name: 'Send complaint' }));
  await userEvent.type(screen.getByLabelText('What did you see?'), 'My picture');
  await send();
  await screen.findByText('Invalid email');
  expect(screen.getByLabelText('Your e-mail address')).toHaveFocus();

  await userEvent.keyboard('nora@example.com');
  await send();
  expect(await screen.findByRole('heading', { name: 'We received your complaint (no. 1042)' })).toBeVisible();
  expect(screen.getByText(/nora@example.com/)).toBeVisible();
  expect(requests.at(-1).body.details).toBe('My picture');
});
