import { SIGN_UP_OPEN } from '@kindling/shared/frame';
import { session, tabStorage } from '@kindling/shared/session';
import { aProfile, aUser, renderPage } from '@kindling/shared/testing';
import { Dialog } from '@kindling/shared/ui';
import { act, fireEvent, screen } from '@testing-library/react';
import userEvent from '@testing-library/user-event';
import { observer } from 'mobx-react-lite';
import { useState } from 'react';
import { EntryWarning } from './entry-warning';
import { ModalHost } from './modal-host';
import { useTurn } from './use-turn';

jest.mock('../remotes/slots', () => ({ ParcelSlot: () => null }));

/** The shell has none of the remotes' messages, so three of its own name the dialogs. */
const parcels = [
  { name: 'signup', title: 'shell.login.join', persistent: true },
  { name: 'match', title: 'shell.account' },
  { name: 'new-like', title: 'shell.navigation' },
];
const [SIGN_UP, MATCH, NEW_LIKE] = ['Create a free account', 'Account', 'Main'];
const signUp = { parcel: 'signup', props: {} };
const match = { parcel: 'match', props: { profile: 2 } };
const newLike = { parcel: 'new-like', props: { profile: aProfile() } };
const another = aUser({ profile: { ...aUser().profile, id: 9 } });

function OwnDialog() {
  const [isOpen, setOpen] = useState(true);
  return isOpen && <Dialog label="Own" onClose={() => setOpen(false)} />;
}

const ForEveryone = observer(() => useTurn('everyone', true) && <Dialog label="Everyone" />);

function show(page, user = aUser()) {
  const tree = (
    <>
      {page}
      <ModalHost />
      <EntryWarning />
    </>
  );
  renderPage(tree, { user, manifests: [{ routes: [], parcels }] });
}

const shown = () => screen.queryAllByRole('dialog').map((dialog) => dialog.getAttribute('aria-label'));
const open = (...modals) => act(() => modals.forEach((modal) => session.modals.open(modal)));
const close = () => userEvent.click(screen.getByRole('button', { name: 'Close' }));

afterEach(() => {
  localStorage.clear();
  sessionStorage.clear();
});

test("pop-ups wait for the page's own dialog, and then come one by one", async () => {
  show(<OwnDialog />);
  open(match, newLike, match);
  for (const label of ['Own', MATCH, NEW_LIKE]) {
    expect(shown()).toEqual([label]);
    await close();
  }
  expect(shown()).toEqual([]);
});

test('sign-up waits for the entry warning, ignores backdrop and Escape, and outlasts the login', async () => {
  show(null, null);
  open(signUp);
  await screen.findByRole('dialog');
  expect(shown()).toEqual(['For adults only']);
  await close();

  const dialog = screen.getByRole('dialog');
  fireEvent.pointerDown(dialog);
  fireEvent(dialog, new Event('cancel', { cancelable: true }));
  // What a browser does on the second Escape.
  dialog.close();
  fireEvent(dialog, new Event('close'));
  act(() => session.user.set(aUser()));
  expect(shown()).toEqual([SIGN_UP]);
});

test.each([
  ['a logout', null],
  ['a change of member', another],
])("%s drops the member's pop-ups, and keeps one that is still wanted", (_name, next) => {
  localStorage.setItem('skip-entry-warning', '1');
  const page = (
    <>
      <OwnDialog />
      <ForEveryone />
    </>
  );
  show(page);
  act(() => session.modals.withdraw({ turn: 'everyone' }));
  open(match, newLike, { turn: 'everyone' });
  fireEvent.click(screen.getByRole('button', { name: 'Close' }));
  expect(shown()).toEqual([MATCH]);

  act(() => session.user.set(next));
  expect(shown()).toEqual(['Everyone']);
  act(() => session.modals.close());
  expect(shown()).toEqual([]);
});

test('Escape closes the sign-up once it is complete', () => {
  show(null);
  open(signUp);
  act(() => session.modals.finish());
  fireEvent(screen.getByRole('dialog'), new Event('cancel', { cancelable: true }));
  expect(shown()).toEqual([]);
});

test.each([
  ['the page it was open on', '/likes', null, [SIGN_UP]],
  ['the page to which the new member was sent on', '/welcome', aUser(), [SIGN_UP]],
  ["another page of a visitor's", '/welcome', null, []],
  ["another page of a member's", '/chats', aUser(), []],
])('sign-up after a load of %s', (_name, openOn, user, expected) => {
  const routes = [{ name: 'welcome', path: '/welcome', layout: 'lander', access: 'visitors' }];
  tabStorage.write(SIGN_UP_OPEN, openOn);
  renderPage(<ModalHost />, { user, path: '/likes', manifests: [{ routes, parcels }] });
  expect(shown()).toEqual(expected);
  expect(tabStorage.read(SIGN_UP_OPEN)).toBe(expected.length ? openOn : undefined);
});
