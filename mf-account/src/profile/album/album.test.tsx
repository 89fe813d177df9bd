import { session } from '@kindling/shared/session';
import { aUser, fakeApi, FakeFailure, renderPage } from '@kindling/shared/testing';
import { fireEvent, screen, waitFor } from '@testing-library/react';
import userEvent from '@testing-library/user-event';
import { ProfilePage } from './profile-page';

const aPhoto = (id) => ({ id, filename: `${id}.webp`, thumb_filename: `${id}-thumb.webp` });
const aFile = (name) => new File(['picture'], name, { type: 'image/png' });
const album = (ids, limit = 3) => ({ photos: ids.map(aPhoto), limit });
const pick = async (...files) => userEvent.upload(await screen.findByLabelText('Add photos'), files);

test('it names the member, and links to what others see', async () => {
  fakeApi({ 'GET /api/photos': album([]) });
  renderPage(<ProfilePage />);

  expect(await screen.findByText('0 of 3')).toBeVisible();
  expect(screen.getByRole('heading', { level: 1 })).toHaveTextContent('Daniel, 36');
  expect(screen.getByRole('link', { name: 'View as others see it' })).toHaveAttribute('href', '/members/1');
});

test('a refused file is named with its cause, and the others are kept', async () => {
  const answers = [
    { photo: aPhoto(7) },
    new FakeFailure(422, { message: 'It is damaged.' }),
    { photo: aPhoto(8) },
  ];
  fakeApi({ 'GET /api/photos': album([]), 'POST /api/photos': () => answers.shift() });
  renderPage(<ProfilePage />);
  await pick(aFile('a.png'), aFile('b.png'), aFile('c.png'));

  expect(await screen.findByText('2 of 3')).toBeVisible();
  expect(screen.getByRole('alert')).toHaveTextContent('b.png was not added. It is damaged.');
  expect(session.user.current.profile.main_image).toEqual(aPhoto(7));
});

test('a dropped file shows its progress until it is added', async () => {
  let finish;
  const answer = new Promise((resolve) => (finish = resolve));
  fakeApi({ 'GET /api/photos': album([]), 'POST /api/photos': () => answer });
  renderPage(<ProfilePage />);
  fireEvent.drop(await screen.findByText('0 of 3'), {
    dataTransfer: { types: ['Files'], files: [aFile('a.png')] },
  });
  expect(screen.getByRole('progressbar', { name: 'Uploading a.png' })).toBeVisible();

  finish({ photo: aPhoto(7) });
  expect(await screen.findByText('Main photo')).toBeVisible();
  expect(screen.queryByRole('progressbar')).not.toBeInTheDocument();
});

test('files over 20 MB or beyond the limit are not sent, and the free limit leads to Premium', async () => {
  const requests = fakeApi({ 'GET /api/photos': album([1, 2]), 'POST /api/photos': { photo: aPhoto(3) } });
  renderPage(<ProfilePage />);
  const huge = Object.defineProperty(aFile('huge.png'), 'size', { value: 20 * 1024 * 1024 + 1 });
  await pick(huge, aFile('third.png'), aFile('fourth.png'));

  expect(await screen.findByText(/at most 3 photos/)).toHaveTextContent('fourth.png');
  expect(screen.getByText(/at most 20 MB/)).toHaveTextContent('huge.png');
  expect(requests.filter(({ name }) => name === 'POST /api/photos')).toHaveLength(1);
  expect(screen.getByRole('link', { name: 'Get Premium' })).toBeVisible();
});

test('a premium member at the limit is not offered Premium', async () => {
  fakeApi({ 'GET /api/photos': album([1, 2], 2) });
  renderPage(<ProfilePage />, { user: aUser({ paid_user: true }) });
  await screen.findByText('2 of 2');
  expect(screen.queryByRole('link', { name: 'Get Premium' })).not.toBeInTheDocument();
});

test('a photo is deleted only after a confirmation, and the next becomes the main one', async () => {
  const requests = fakeApi({ 'GET /api/photos': album([1, 2]), 'DELETE /api/photos/{id}': undefined });
  renderPage(<ProfilePage />);
  await userEvent.click(await screen.findByRole('button', { name: 'Delete photo 1' }));
  await userEvent.click(screen.getByRole('button', { name: 'Keep it' }));
  expect(requests).toHaveLength(1);

  await userEvent.click(screen.getByRole('button', { name: 'Delete photo 1' }));
  await userEvent.click(screen.getByRole('button', { name: 'Delete photo' }));
  await waitFor(() => expect(screen.queryByRole('dialog')).not.toBeInTheDocument());
  expect(requests[1].params).toEqual({ id: '1' });
  expect(session.user.current.profile.main_image).toEqual(aPhoto(2));
});

test('photos that did not load can be tried again', async () => {
  const answers = [new FakeFailure(429), album([1])];
  fakeApi({ 'GET /api/photos': () => answers.shift() });
  renderPage(<ProfilePage />);
  await userEvent.click(await screen.findByRole('button', { name: 'Try again' }));
  expect(await screen.findByText('1 of 3')).toBeVisible();
});
