import { aProfile, fakeApi, FakeFailure, renderPage } from '@kindling/shared/testing';
import { screen, waitFor } from '@testing-library/react';
import userEvent from '@testing-library/user-event';
import ReportDialog from '.';

function open(props, ...answers) {
  const requests = fakeApi({
    'POST /api/members/{id}/reports': () => answers.shift(),
    'PUT /api/blocks/{id}': undefined,
  });
  const events = [];
  const [onBlocked, onClose] = ['blocked', 'closed'].map((name) => () => events.push(name));
  renderPage(<ReportDialog profile={aProfile()} {...{ onBlocked, onClose }} {...props} />);
  return { requests, events };
}

const press = async (name, role = 'button') => userEvent.click(await screen.findByRole(role, { name }));

test('a report needs a reason, and ends with the offer to block', async () => {
  const { requests, events } = open({ message: 7 }, { hidden: false, blocked: false });
  expect(screen.getByRole('heading', { name: 'Report this message' })).toBeVisible();
  await press('Send report');
  expect(screen.getByRole('alert')).toHaveTextContent('Choose a reason.');

  await press('Harassment, hate or threats', 'radio');
  await userEvent.type(screen.getByRole('textbox'), 'Rude');
  await press('Send report');
  await press('Block Elena');
  await waitFor(() => expect(events).toEqual(['blocked', 'closed']));
  expect(requests).toMatchObject([
    { params: { id: '2' }, body: { message: 7, reason: 'harassment', details: 'Rude' } },
    { name: 'PUT /api/blocks/{id}', params: { id: '2' } },
  ]);
});

test('a refusal keeps the words; an urgent report says what it hid, and offers no second block', async () => {
  open({ photo: 3 }, new FakeFailure(429, { message: 'Later.' }), { hidden: true, blocked: true });
  await press('Someone under 18', 'radio');
  await userEvent.type(screen.getByRole('textbox'), 'School');
  await press('Send report');
  expect(await screen.findByRole('alert')).toHaveTextContent('Later.');
  expect(screen.getByRole('textbox')).toHaveValue('School');

  await press('Send report');
  expect(await screen.findByText(/is hidden until/)).toBeVisible();
  expect(screen.queryByRole('button', { name: /Block/ })).not.toBeInTheDocument();
});
