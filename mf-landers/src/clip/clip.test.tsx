import { jest } from '@jest/globals';
import { session } from '@kindling/shared/session';
import { renderPage } from '@kindling/shared/testing';
import { act, screen } from '@testing-library/react';
import userEvent from '@testing-library/user-event';
import { defaultLander, Lander } from '../lander/lander-page';
import { transitionsvideolanding } from '../templates/transitionsvideolanding/template';
import { video } from '../templates/video/template';

async function open(template, { motion = false, ...lander } = {}) {
  const list = matchMedia('');
  jest
    .spyOn(window, 'matchMedia')
    .mockImplementation((query) => ({ ...list, matches: motion && query.includes('no-preference') }));
  for (const method of ['play', 'pause']) {
    jest.spyOn(HTMLMediaElement.prototype, method).mockImplementation(async function () {
      this.dispatchEvent(new Event(method));
    });
  }
  await act(async () =>
    renderPage(
      <Lander template={template} lander={{ ...defaultLander(template), ...lander }} profiles={[]} />,
      { user: null },
    ),
  );
  return document.querySelector('video');
}

afterEach(() => jest.restoreAllMocks());

describe.each([video, transitionsvideolanding])('$name', (template) => {
  test('starts muted, and can be paused', async () => {
    expect((await open(template, { motion: true })).muted).toBe(true);
    await userEvent.click(await screen.findByRole('button', { name: 'Pause' }));
    expect(screen.getByRole('button', { name: 'Play' })).toBeVisible();
  });

  test('waits to be played under reduced motion', async () => {
    expect((await open(template)).play).not.toHaveBeenCalled();
    await userEvent.click(screen.getByRole('button', { name: 'Play' }));
    expect(screen.getByRole('button', { name: 'Pause' })).toBeVisible();
  });
});

test('an upload takes the place of the clip, and its sound can be turned on', async () => {
  const element = await open(video, { video: 'ad.mp4', pictures: ['ad.webp'] });
  expect(element.src).toContain(session.site.fileUrl('ad.mp4'));
  expect(element.poster).toContain(session.site.fileUrl('ad.webp'));
  await userEvent.click(screen.getByRole('button', { name: 'Sound' }));
  expect(element.muted).toBe(false);
});

test('the answers to the questions go into sign-up, without those from before a restart', async () => {
  await open(transitionsvideolanding);
  for (const label of ['Woman', 'Start again', 'Man', 'Everyone', 'Wine'])
    await userEvent.click(screen.getByLabelText(label));
  await userEvent.click(screen.getByText('Join for free'));
  expect(session.modals.current.props).toMatchObject({
    gender: 'male',
    looking_for: 'everyone',
    interests: ['wine'],
  });
});
