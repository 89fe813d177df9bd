import { session } from '@kindling/shared/session';
import { aUser, fakeApi, FakeFailure, renderPage } from '@kindling/shared/testing';
import { fireEvent, screen, waitFor } from '@testing-library/react';
import userEvent from '@testing-library/user-event';
import { PhotosSection } from './photos-section';

const aPhoto = (id) => ({ id, filename: `${id}.webp`, thumb_filename: `${id}-thumb.webp` });
const aFile = (name) => new File(['picture'], name, { type: 'image/png' });
const album = (ids, limit = 3) => ({ photos: ids.map(aPhoto), limit, withheld: [] });
const pick = async (...files) => userEvent.upload(await screen.findByLabelText('Add photos'), files);

test('a refused file is named with its cause, and the others are kept', async () => {
  const answers = [
    { photo: aPhoto(7) },
    new FakeFailure(422, { message: 'It is damaged.' }),
    { photo: aPhoto(8) },
  ];
  fakeApi({ 'GET /api/photos': album([]), 'POST /api/photos': () => answers.shift() });
  renderPage(<PhotosSection />);
  await pick(aFile('a.png'), aFile('b.png'), aFile('c.png'));

  expect(await screen.findByText('2 of 3')).toBeVisible();
  expect(screen.getByRole('alert')).toHaveTextContent('b.png was not added. It is damaged.');
  expect(session.user.current.profile.main_image).toEqual(aPhoto(7));
});

test('a dropped file shows its progress until it is added', async () => {
  let finish;
  const answer = new Promise((resolve) => (finish = resolve));
  fakeApi({ 'GET /api/photos': album([]), 'POST /api/photos': () => answer });
  renderPage(<PhotosSection />);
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
  renderPage(<PhotosSection />);
  const huge = Object.defineProperty(aFile('huge.png'), 'size', { value: 20 * 1024 * 1024 + 1 });
  await pick(huge, aFile('third.png'), aFile('fourth.png'));

  expect(await screen.findByText(/at most 3 photos/)).toHaveTextContent('fourth.png');
  expect(screen.getByText(/at most 20 MB/)).toHaveTextContent('huge.png');
  expect(requests.filter(({ name }) => name === 'POST /api/photos')).toHaveLength(1);
  expect(screen.getByRole('link', { name: 'Get Premium' })).toBeVisible();
});

test('a premium member at the limit is not offered Premium', async () => {
  fakeApi({ 'GET /api/photos': album([1, 2], 2) });
  renderPage(<PhotosSection />, { user: aUser({ paid_user: true }) });
  await screen.findByText('2 of 2');
  expect(screen.queryByRole('link', { name: 'Get Premium' })).not.toBeInTheDocument();
});

test('a photo is deleted only after a confirmation, and the next becomes the main one', async () => {
  const requests = fakeApi({ 'GET /api/photos': album([1, 2]), 'DELETE /api/photos/{id}': undefined });
  renderPage(<PhotosSection />);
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
  renderPage(<PhotosSection />);
  await userEvent.click(await screen.findByRole('button', { name: 'Try again' }));
  expect(await screen.findByText('1 of 3')).toBeVisible();
});

describe('the order', () => {
  const shownOrder = () => screen.getAllByRole('img').map(({ src }) => Number(/(\d+)-thumb/.exec(src)[1]));

  async function open(answer = undefined) {
    const requests = fakeApi({ 'GET /api/photos': album([1, 2, 3]), 'PUT /api/photos/order': answer });
    renderPage(<PhotosSection />);
    await screen.findByText('3 of 3');
    return () => requests.filter(({ name }) => name === 'PUT /api/photos/order').map(({ body }) => body.ids);
  }

  test('changes by keyboard, which keeps the focus and says where the photo is', async () => {
    const orders = await open();
    screen.getByRole('button', { name: 'Move photo 1' }).focus();
    await userEvent.keyboard('{ArrowLeft}{ArrowRight}{End}');

    expect(screen.getByRole('button', { name: 'Move photo 3' })).toHaveFocus();
    expect(screen.getByText('Now in place 3 of 3')).toBeInTheDocument();
    await waitFor(() =>
      expect(orders()).toEqual([
        [2, 1, 3],
        [2, 3, 1],
      ]),
    );
  });

  test('changes by dragging, and is saved at the drop', async () => {
    const orders = await open();
    const handle = screen.getByRole('button', { name: 'Move photo 3' });
    const first = screen.getByAltText('Your photo 1');
    const user = userEvent.setup();
    document.elementFromPoint = () => first;
    await user.pointer([{ keys: '[MouseLeft>]', target: handle }, { target: first }]);
    expect([shownOrder(), orders()]).toEqual([[3, 1, 2], []]);

    await user.pointer('[/MouseLeft]');
    await waitFor(() => expect(orders()).toEqual([[3, 1, 2]]));
  });

  test('gives the main image, and returns if it cannot be saved', async () => {
    let resolve;
    const promise = new Promise((settle) => (resolve = settle));
    await open(() => promise);
    await userEvent.click(screen.getByRole('button', { name: 'Make photo 2 the main one' }));
    expect(session.user.current.profile.main_image).toEqual(aPhoto(2));

    resolve(new FakeFailure(429, { message: 'Not now.' }));
    await waitFor(() => expect(shownOrder()).toEqual([1, 2, 3]));
    expect(session.toasts.shown).toMatchObject([{ text: 'Not now.' }]);
  });
});

test('photos beyond the limit, and those that a report hid, are marked', async () => {
  fakeApi({ 'GET /api/photos': { ...album([1, 2, 3, 4, 5]), withheld: [2] } });
  renderPage(<PhotosSection />);
  expect(await screen.findAllByText('Hidden')).toHaveLength(2);
  expect(screen.getByText(/hidden, not deleted/)).toBeVisible();
  expect(screen.getByText('Under review')).toBeVisible();
});

test('a crop can be undone', async () => {
  const requests = fakeApi({
    'GET /api/photos': album([1]),
    'GET /api/photos/{id}/crop': { filename: 'whole.webp', crop: { x: 0, y: 0, width: 50, height: 50 } },
    'PUT /api/photos/{id}/crop': { photo: { ...aPhoto(9), id: 1 } },
  });
  renderPage(<PhotosSection />);
  await userEvent.click(await screen.findByRole('button', { name: 'Crop photo 1' }));
  await userEvent.click(await screen.findByRole('button', { name: 'Show the whole photo' }));

  await waitFor(() => expect(screen.queryByRole('dialog')).not.toBeInTheDocument());
  expect(requests.at(-1).body).toEqual({ crop: null });
  expect(session.user.current.profile.main_image.filename).toBe('9.webp');
});
