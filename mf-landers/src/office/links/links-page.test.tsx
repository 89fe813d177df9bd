import { anOffice, fakeApi, renderPage } from '@kindling/shared/testing';
import { screen } from '@testing-library/react';
import userEvent from '@testing-library/user-event';
import LinksPage from './links-page';
import { pageOn, trackingLink } from './tracking-link';

const office = anOffice();
const { origin } = office.site;

async function open(signups) {
  fakeApi({
    'GET /api/admin/sites/{site}/link-choices': {
      signups,
      networks: [
        { code: 'acme', name: 'Acme', disabled: false, placeholders: { clickid: '{cid}', sub1: '[zone]' } },
        { code: 'gone', name: 'Gone', disabled: true, placeholders: { clickid: '${ID}' } },
      ],
      landers: [
        { template: 'gallery', slug: 'summer', live: true },
        { template: 'gallery', slug: 'autumn', live: false },
      ],
    },
  });
  renderPage(<LinksPage />, { user: null, office });
  return screen.findByLabelText('Tracking link');
}

const choose = (label, value) => userEvent.selectOptions(screen.getByLabelText(label), value);

test.each(['{a}', '{{ad.id}}', '${A}', '[a]', '#a#', '%%CLICK%%', '<a>', '@a@', '$a$', '__CID__'])(
  'the placeholder %s stays whole while the text around it is encoded',
  (placeholder) => {
    expect(trackingLink(new URL('https://a.example/'), { sub1: `é &${placeholder}&` })).toBe(
      `https://a.example/?sub1=%C3%A9%20%26${placeholder}%26`,
    );
  },
);

test.each([
  'members?ref=old&q=a#top',
  ' /members?q=a#top',
  'a.example/members?q=a#top',
  'http://a.example/members?q=a#top',
])('the path "%s" keeps its own query and fragment', (typed) => {
  expect(trackingLink(pageOn('https://a.example', typed), { ref: 'new', sub1: ' ' })).toBe(
    'https://a.example/members?q=a&ref=new#top',
  );
});

test.each(['https://b.example/', '//b.example', 'javascript:alert(1)', 'http://'])(
  '%s is no page here',
  (typed) => {
    expect(pageOn('https://a.example', typed)).toBeUndefined();
  },
);

test('a network brings its placeholders, and takes them along when another is chosen', async () => {
  const link = await open('all');
  await choose('Page', '/landers/gallery/summer');
  await choose('Network', 'acme');
  await userEvent.type(screen.getByLabelText('utm_campaign'), 'june sale');
  expect(link).toHaveValue(
    `${origin}/landers/gallery/summer?network=acme&clickid={cid}&sub1=[zone]&utm_campaign=june%20sale`,
  );

  await choose('Page', '/landers/gallery/autumn');
  await choose('Network', 'gone');
  expect(link).toHaveValue(
    `${origin}/landers/gallery/autumn?network=gone&clickid=\${ID}&utm_campaign=june%20sale`,
  );
  expect(screen.getByText(/This lander is not live/)).toBeVisible();
  expect(screen.getByText(/Gone is disabled/)).toBeVisible();
  expect(screen.queryByRole('alert')).toBeNull();
});

test('a site that needs a traffic source warns until an active network is chosen', async () => {
  await open('with_trafficsource');
  expect(screen.getByRole('alert')).toHaveTextContent('would be refused');
  await choose('Network', 'gone');
  expect(screen.getByRole('alert')).toHaveTextContent('would be refused');
  await choose('Network', 'acme');
  expect(screen.queryByRole('alert')).toBeNull();
});

test('an invite-only site warns unless the link carries a code', async () => {
  await open('invite');
  await choose('Network', 'acme');
  expect(screen.getByRole('alert')).toHaveTextContent('invite-only');
  await choose('Page', 'Another page of this site');
  await userEvent.type(screen.getByLabelText('Path'), '?invite=WELCOME');
  expect(screen.queryByRole('alert')).toBeNull();
});
