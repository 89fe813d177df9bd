import { reloadForChunk } from './chunk-reload';

beforeEach(() => {
  jest.useFakeTimers();
  sessionStorage.clear();
  // jsdom cannot reload, and says so on the console.
  jest.spyOn(console, 'error').mockImplementation(() => undefined);
});

afterEach(() => jest.restoreAllMocks());

test('a failed chunk reloads the page at most once a minute', () => {
  expect(reloadForChunk()).toBe(true);
  jest.advanceTimersByTime(59_999);
  expect(reloadForChunk()).toBe(false);
  jest.advanceTimersByTime(1);
  expect(reloadForChunk()).toBe(true);
});

test('a corrupt record of the last reload counts as none', () => {
  sessionStorage.setItem('chunk-reload', '{oops');
  expect([reloadForChunk(), reloadForChunk()]).toEqual([true, false]);
});

test('where nothing can be stored, the page is not reloaded', () => {
  jest.spyOn(Storage.prototype, 'setItem').mockImplementation(() => {
    throw new DOMException('Full', 'QuotaExceededError');
  });
  expect(reloadForChunk()).toBe(false);
});
