import { session, tabStorage } from '@kindling/shared/session';
import { aProfile, aUser, fakeApi, FakeFailure, renderPage } from '@kindling/shared/testing';
import { screen } from '@testing-library/react';
import userEvent from '@testing-library/user-event';
import { defaultLander } from '../lander/lander-page';
import { memberPages } from './member-page';

const sofie = { ...aProfile({ id: 7, name: 'Sofie', age: 42, fictional: true }), about: '<i>Tea</i> first.' };

function open(name, { member = { featured: { profile: sofie, title: 'Sofie' } }, lander, user = null } = {}) {
  fakeApi({
    'GET /api/members/{id}/landing': member,
    'GET /api/landers/{template}': ({ query }) => ({
      lander: { ...defaultLander({ name }), ...(query.slug === 'summer' && lander) },
      profiles: [],
    }),
  });
  const Page = memberPages[`members-id-${name}`];
  renderPage(<Page params={{ id: '7', slug: 'summer' }} />, {
    user,
    settings: { message_credits: 3, signup_credits: 12 },
  });
}

test.each(['landing', 'landing2', 'landing3', 'signup'])(
  '%s labels a fictional profile, prices the message and hands it to sign-up',
  async (name) => {
    open(name);
    const field = await screen.findByLabelText('Your message to Sofie');
    expect(screen.getByRole('heading', { name: /Sofie.*42/ })).toBeVisible();
    expect(screen.getByText('<i>Tea</i> first.')).toBeInTheDocument();
    expect(screen.getByText('Fictional')).toBeVisible();
    expect(screen.getByText('Sofie is a fictional profile.')).toBeVisible();
    expect(field).toHaveAccessibleDescription(
      'A message costs 3 credits. You get 12 free credits when you sign up.',
    );
    expect(field.form).toHaveAttribute('action', '/signup');

    await userEvent.type(field, 'Hi & hello');
    await userEvent.click(field.form.querySelector('button'));
    expect(session.modals.current).toMatchObject({
      parcel: 'signup',
      props: { to: 7, message: 'Hi & hello' },
    });
    session.modals.close();
  },
);

test('a member is led to the chat, with the message as its draft', async () => {
  open('landing', { user: aUser() });
  const field = await screen.findByLabelText('Your message to Sofie');
  expect(field).toHaveAccessibleDescription('A message costs 3 credits.');
  await userEvent.type(field, 'Hello');
  await userEvent.click(screen.getByRole('button', { name: 'Say hello' }));

  expect(location.pathname).toBe('/members/7/chat');
  expect(tabStorage.read(`chat.${session.user.id}.draft.7`)).toBe('Hello');
});

test("the slug gives the marketer's texts and target", async () => {
  open('landing2', {
    lander: { texts: { headline: 'Summer post', action: 'See prices' }, target: '/pricing' },
  });
  expect(await screen.findByRole('heading', { level: 1, name: 'Summer post' })).toBeVisible();
  expect(screen.getByRole('link', { name: 'See prices' })).toHaveAttribute('href', '/pricing');
  expect(screen.queryByRole('textbox')).toBeNull();
  expect(screen.getByText('Sofie is a fictional profile.')).toBeVisible();
});

test.each([{ featured: null }, new FakeFailure(429)])(
  'without the member, the default lander shows',
  async (member) => {
    open('landing3', { member });
    expect(await screen.findByRole('heading', { name: 'What are you into?' })).toBeVisible();
  },
);
