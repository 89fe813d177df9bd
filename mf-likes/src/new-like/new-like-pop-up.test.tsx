import { session } from '@kindling/shared/session';
import { aProfile, renderPage } from '@kindling/shared/testing';
import { screen } from '@testing-library/react';
import userEvent from '@testing-library/user-event';
import { manifest } from '../manifest';
import { NewLikePopUp } from './new-like-pop-up';

function open(changes = {}) {
  const profile = { ...aProfile(), like_new: true, like_automatic: false, ...changes };
  renderPage(<NewLikePopUp profile={profile} />, { manifests: [manifest] });
  session.modals.open({ parcel: 'new-like', props: { profile } });
}

test('a real like names the member, and has no marks', () => {
  open();
  expect(screen.getByText('Elena likes you.')).toBeVisible();
  expect(screen.queryByText(/fictional|automatic/i)).not.toBeInTheDocument();
});

test('an automatic like is marked as fictional and automatic, and carries the notice', () => {
  open({ fictional: true, like_automatic: true });
  for (const text of ['Fictional', 'Automatic', /sent automatically/, /cannot meet in person/]) {
    expect(screen.getByText(text)).toBeVisible();
  }
});

test.each([
  ['View the profile of Elena', '/likes/m/2'],
  ['View profile', '/likes/m/2'],
  ['Send a message', '/members/2/chat'],
])('"%s" closes it, on %s', async (name, path) => {
  open();
  await userEvent.click(screen.getByRole('link', { name }));
  expect(session.modals.current).toBeUndefined();
  expect(location.pathname).toBe(path);
});
