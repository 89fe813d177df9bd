import { i18n } from '@kindling/shared/i18n';
import { FakeFailure, fakeApi, renderPage } from '@kindling/shared/testing';
import { act, screen, waitFor, within } from '@testing-library/react';
import { userEvent } from '@testing-library/user-event';
import { observer } from 'mobx-react-lite';
import { CurrentPage } from '@kindling/shared/remote';
import { useRoute } from '@kindling/shared/router';
import { Layout } from '../frame/layout';
import { useTitle } from '../frame/use-title';
import { manifest } from '../manifest';
import { writtenPages } from './lazy-pages';

const Site = observer(function Site() {
  const route = useRoute()?.route;
  useTitle(route);
  return (
    <Layout route={route}>
      <CurrentPage manifest={manifest} pages={writtenPages} />
    </Layout>
  );
});

const aPage = (title, blocks: unknown[] = []) =>
  ({ language: 'en', title, description: '', blocks }) as never;

function open(path, answer) {
  const requests = fakeApi({ 'GET /api/pages/{slug}': answer });
  renderPage(<Site />, { path, user: null, manifests: [manifest] });
  return requests;
}

test('a page draws its blocks, and its text stays text', async () => {
  open(
    '/pages/terms',
    aPage('Terms of use', [
      { type: 'heading', spans: [{ text: 'Credits' }] },
      { type: 'paragraph', spans: [{ text: '<b>Free</b>', style: 'emphasis' }] },
      { type: 'list', ordered: false, items: [[{ text: 'Write', href: 'mailto:a@example.com' }]] },
    ]),
  );
  const article = within(await screen.findByRole('article'));
  expect(article.getByRole('heading', { level: 1 })).toHaveTextContent('Terms of use');
  expect(article.getByRole('heading', { level: 2 })).toHaveTextContent('Credits');
  expect(article.getByRole('emphasis')).toHaveTextContent('<b>Free</b>');
  expect(article.getByRole('link', { name: 'Write' })).toHaveAttribute('href', 'mailto:a@example.com');
});

test("the footer leads to each page, and the tab's title follows", async () => {
  const requests = open('/pages/terms', ({ params }) => aPage(`About ${params.slug}`));
  await waitFor(() => expect(document.title).toBe('Kindling · About terms'));

  const footer = within(screen.getByRole('contentinfo'));
  await userEvent.click(footer.getByRole('link', { name: 'Return policy' }));
  await waitFor(() => expect(document.title).toBe('Kindling · About return-policy'));

  await userEvent.click(footer.getByRole('link', { name: 'US privacy notice' }));
  await screen.findByRole('heading', { name: 'About privacy' });
  expect(requests.at(-1)?.query).toEqual({ region: 'us' });
});

test('another language loads the page again, and has no US footer', async () => {
  open('/pages/faq', () => aPage(`In ${i18n.language}`));
  await screen.findByRole('heading', { name: 'In en' });
  expect(screen.getByText('Example Dating B.V., 1 Example Street, Exampleton, Netherlands')).toBeVisible();

  act(() => i18n.reset('nl', i18n.intl.messages as never));
  await screen.findByRole('heading', { name: 'In nl' });
  expect(screen.queryByRole('link', { name: 'US privacy notice' })).not.toBeInTheDocument();
});

test('a slug that the operator did not write is the 404 page', async () => {
  const requests = open('/terms', new FakeFailure(404));
  await screen.findByRole('heading', { name: 'This page could not be found' });
  expect(requests).toMatchObject([{ params: { slug: 'terms' }, query: { author: 'operator' } }]);
  await waitFor(() => expect(document.title).toBe('Kindling · This page could not be found'));
});

test('a page that did not load can be tried again', async () => {
  const answers = [new FakeFailure(400), aPage('Support')];
  open('/pages/service', () => answers.shift());
  await userEvent.click(await screen.findByRole('button', { name: 'Try again' }));
  expect(await screen.findByRole('heading', { name: 'Support' })).toBeVisible();
});
