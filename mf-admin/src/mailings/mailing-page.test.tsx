import { anOffice, fakeApi, renderPage } from '@kindling/shared/testing';
import { screen, within } from '@testing-library/react';
import userEvent from '@testing-library/user-event';
import { manifest } from '../manifest';
import MailingPage from './mailing-page';

const draft = {
  id: 4,
  version: 2,
  status: 'draft',
  type: 'news',
  language: 'nl',
  subject: 'Cadeaus',
  text: 'Twaalf.',
  button: 'Kijk',
  link: '/chats',
  recipients: 1200,
  sent: 0,
};

function open() {
  let mailing = draft;
  const requests = fakeApi({
    'GET /api/admin/sites/{site}/mailings/{id}': () => mailing,
    'POST /api/admin/sites/{site}/mailings/{id}/send': () => {
      mailing = { ...draft, status: 'sending', sent: 500 };
    },
  });
  renderPage(<MailingPage />, {
    user: null,
    office: anOffice(),
    path: '/admin/mailings/4',
    manifests: [manifest],
  });
  return requests;
}

test('sending asks first with the number of recipients, and then shows its progress', async () => {
  const requests = open();
  await userEvent.click(await screen.findByRole('button', { name: 'Send' }));
  const dialog = screen.getByRole('dialog', { name: 'Send this to 1,200 members?' });
  await userEvent.click(within(dialog).getByRole('button', { name: 'Send' }));
  expect(await screen.findByText('500 of 1,200')).toBeVisible();
  expect(requests.find(({ body }) => body).body).toEqual({ version: 2 });
});

test('changes must be saved before anything is sent', async () => {
  open();
  await userEvent.type(await screen.findByLabelText('Subject'), '!');
  expect(screen.getByRole('button', { name: 'Send' })).toBeDisabled();
  expect(screen.getByRole('button', { name: 'Send me a test' })).toBeDisabled();
});
