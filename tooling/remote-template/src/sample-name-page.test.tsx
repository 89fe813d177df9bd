import { aProfile, fakeApi, FakeFailure, renderPage } from '@kindling/shared/testing';
import { screen } from '@testing-library/react';
import userEvent from '@testing-library/user-event';
import { manifest } from './manifest';
import { SampleNamePage } from './sample-name-page';

const maya = { results: [aProfile({ id: 3, name: 'Maya' })] };

function open(...answers) {
  fakeApi({ 'GET /api/members': () => answers.shift() });
  renderPage(<SampleNamePage />, { manifests: [manifest] });
}

test('each member links to their profile', async () => {
  open(maya);
  expect(await screen.findByRole('link', { name: /Maya/ })).toHaveAttribute('href', '/members/3');
});

test('an empty list says so', async () => {
  open({ results: [] });
  expect(await screen.findByText('No one is here yet.')).toBeVisible();
});

test('a list that did not load can be asked for again', async () => {
  open(new FakeFailure(429), maya);
  await userEvent.click(await screen.findByRole('button', { name: 'Try again' }));
  expect(await screen.findByRole('link', { name: /Maya/ })).toBeVisible();
});
