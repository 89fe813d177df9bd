import { renderPage } from '@kindling/shared/testing';
import { fireEvent } from '@testing-library/react';
import { usePageHidden } from './page-hidden';

function Page({ onLander = false }) {
  usePageHidden(onLander);
  return null;
}

let sendBeacon: jest.Mock;
beforeEach(() => {
  jest.useFakeTimers();
  navigator.sendBeacon = sendBeacon = jest.fn();
  // The Blob of jsdom cannot be read on a fake clock.
  jest.spyOn(window, 'Blob').mockImplementation(([text]) => JSON.parse(text));
});
afterEach(() => {
  jest.useRealTimers();
  jest.restoreAllMocks();
});

function become(state: DocumentVisibilityState, afterSeconds = 0) {
  jest.advanceTimersByTime(afterSeconds * 1000);
  jest.spyOn(document, 'visibilityState', 'get').mockReturnValue(state);
  fireEvent(document, new Event('visibilitychange'));
}

test('an ordinary page sends an empty beacon each time it becomes hidden', () => {
  renderPage(<Page />, { path: '/members' });
  become('hidden');
  become('visible');
  become('hidden');
  expect(sendBeacon.mock.calls).toEqual(Array(2).fill(['/api/page-hidden.php', {}]));
});

test.each([
  ['/', '?ref=1', true],
  ['/members', '?lb', false],
])('%s%s also tells the seconds in view and whether the visitor interacted', (page, query, onLander) => {
  renderPage(<Page onLander={onLander} />, { path: page + query });
  fireEvent.pointerDown(document.body);
  become('hidden', 12);
  become('visible', 600);
  become('hidden', 3);
  expect(sendBeacon.mock.calls.map(([, body]) => body.stay)).toEqual([
    { page, seconds: 12, interacted: true },
    { page, seconds: 3, interacted: false },
  ]);
});
