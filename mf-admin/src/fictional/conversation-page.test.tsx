import { anOffice, fakeApi, FakeFailure, renderPage } from '@kindling/shared/testing';
import { screen } from '@testing-library/react';
import userEvent from '@testing-library/user-event';
import { manifest } from '../manifest';
import ConversationPage from './conversation-page';

const sent_at = '2026-06-15T12:00:00Z';
const hello = { id: 1, conversation: 7, sender: 2, text: '<b>Hello</b>', sent_at, read: true };
const waiting = {
  id: 7,
  member_id: 2,
  member: 'Ann',
  language: 'en',
  fictional_id: 3,
  fictional: 'Noor',
  minutes_left: 150,
  answered: false,
  last_message: 1,
  obstacle: null,
  open_by: [],
};
const profile = { id: 3, name: 'Noor', age: 30, about: '', notes: '', interests: [], photos: [] };

function open(shown, onAnswer = () => undefined) {
  const requests = fakeApi({
    'GET /api/admin/sites/{site}/inbox/{id}': () => ({
      profile,
      max_length: 1000,
      has_older: false,
      ...shown,
    }),
    'GET /api/admin/sites/{site}/inbox/{id}/state': () => shown.state,
    'POST /api/admin/sites/{site}/inbox/{id}/answers': onAnswer,
  });
  renderPage(<ConversationPage />, {
    user: null,
    office: anOffice(),
    path: '/admin/inbox/7',
    manifests: [manifest],
  });
  return requests;
}

test("a refused answer is kept, beside the colleague's that came first", async () => {
  const shown = { state: waiting, messages: [hello] };
  const requests = open(shown, () => {
    shown.state = { ...waiting, answered: true, last_message: 2 };
    shown.messages = [hello, { ...hello, id: 2, sender: 3, text: 'I was first' }];
    return new FakeFailure(409);
  });
  expect(await screen.findByText('<b>Hello</b>')).toBeVisible();
  expect(screen.getByText('Refund in 2 h')).toBeVisible();

  await userEvent.type(screen.getByLabelText('Answer as Noor (Fictional)'), 'Hi{Control>}{Enter}');
  expect(await screen.findByText('I was first')).toBeVisible();
  expect(requests.find(({ body }) => body).body).toEqual({ text: 'Hi', after: 1 });
  expect(screen.getByLabelText('Answer as Noor (Fictional)')).toHaveValue('Hi');
});

test('a member who blocked the profile cannot be answered', async () => {
  open({ state: { ...waiting, obstacle: 'blocked' }, messages: [hello] });
  expect(await screen.findByText(/The member blocked this profile/)).toBeVisible();
  expect(screen.queryByRole('textbox')).toBeNull();
});

test('a photo is blurred until it is asked for', async () => {
  const attachment = { kind: 'photo', url: '/sharp', blurred_url: '/blurred', width: 3, height: 2 };
  open({ state: waiting, messages: [{ ...hello, text: '', attachment }] });
  expect(await screen.findByRole('img', { name: 'Blurred' })).toHaveAttribute('src', '/blurred');
  await userEvent.click(screen.getByRole('button', { name: 'Show the photo' }));
  expect(screen.getByRole('img', { name: 'Sent by the member' })).toHaveAttribute('src', '/sharp');
});
