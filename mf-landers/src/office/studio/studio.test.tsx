import { anOffice, fakeApi, FakeFailure, renderPage } from '@kindling/shared/testing';
import { fireEvent, screen } from '@testing-library/react';
import userEvent from '@testing-library/user-event';
import { defaultLander, LanderPage } from '../../lander/lander-page';
import { manifest } from '../../manifest';
import { iconslanding } from '../../templates/iconslanding/template';
import EditorPage from './editor-page';

const LANDER = '/api/admin/sites/{site}/landers/{id}';

let lastId = 0;

function openEditor(answers = {}) {
  const draft = { texts: {}, pictures: [], video: null, colors: {}, target: 'signup' };
  const lander = {
    id: ++lastId,
    version: 3,
    template: 'iconslanding',
    slug: 'summer',
    state: 'draft',
    versions: [],
    draft,
  };
  const requests = fakeApi({
    [`GET ${LANDER}`]: lander,
    'GET /api/admin/sites/{site}/lander-defaults/{template}': {
      en: { headline: 'Hello' },
      nl: { headline: 'Hallo' },
    },
    [`PUT ${LANDER}`]: { ...lander, version: 4 },
    [`POST ${LANDER}/publications`]: {
      ...lander,
      version: 5,
      state: 'live',
      address: 'https://site.example/x',
    },
    ...answers,
  });
  const show = () =>
    renderPage(<EditorPage params={{ id: String(lander.id) }} />, {
      user: null,
      office: anOffice(),
      manifests: [manifest],
    });
  return { requests, show, page: show() };
}

test('each keystroke goes to the preview, in the language that is being written', async () => {
  openEditor();
  await userEvent.selectOptions(await screen.findByLabelText('Language'), 'nl');
  const { contentWindow } = screen.getByTitle('The lander');
  expect(screen.getByTitle('The lander')).toHaveAttribute('src', '/landers/iconslanding?draft=studio');
  const sent = [];
  contentWindow.postMessage = (message) => sent.push(message);
  await userEvent.type(await screen.findByPlaceholderText('Hallo'), 'Hé');
  expect(sent.map(({ language, previewed }) => [language, previewed.texts.headline])).toEqual([
    ['nl', 'H'],
    ['nl', 'Hé'],
  ]);
});

test('publishing saves first, and publishes the version that was saved', async () => {
  const { requests } = openEditor();
  await userEvent.type(await screen.findByLabelText('Headline'), 'Hi');
  await userEvent.click(screen.getByRole('button', { name: 'Publish' }));
  await userEvent.click(await screen.findByRole('button', { name: 'Publish now' }));
  expect(await screen.findByText('Live')).toBeVisible();
  expect(requests.flatMap(({ body }) => body ?? [])).toMatchObject([
    { version: 3, content: { texts: { en: { headline: 'Hi' } } } },
    { version: 4 },
  ]);
});

test('a refusal names the field, and the typing outlasts it and a visit elsewhere', async () => {
  const fields = { 'texts.nl.lead': 'Too long.' };
  const { page, show } = openEditor({ [`PUT ${LANDER}`]: new FakeFailure(422, { fields }) });
  await userEvent.type(await screen.findByLabelText('Headline'), 'Hi');
  await userEvent.click(screen.getByRole('button', { name: 'Publish' }));
  expect(await screen.findByRole('alert')).toHaveTextContent('Dutch lead: Too long.');
  expect(screen.queryByRole('dialog')).toBeNull();

  page.unmount();
  show();
  expect(await screen.findByLabelText('Headline')).toHaveValue('Hi');
});

test('the previewed page takes content from its own origin only', async () => {
  fakeApi({ 'GET /api/landers/{template}': { lander: defaultLander(iconslanding), profiles: [] } });
  renderPage(<LanderPage template={iconslanding} params={{}} />, {
    user: null,
    path: '/landers/iconslanding?draft=studio',
  });
  function send(headline, origin) {
    const data = { language: 'en', previewed: { ...defaultLander(iconslanding), texts: { headline } } };
    fireEvent(window, new MessageEvent('message', { data, origin, source: window }));
  }
  await screen.findByRole('heading', { level: 1 });
  send('Unsaved', location.origin);
  send('Foreign', 'https://elsewhere.example');
  expect(screen.getByRole('heading', { level: 1 })).toHaveTextContent('Unsaved');
});
