import { isLocal, throughProxy } from './addresses.js';

const proxy = new URL('http://localhost:3001');

test.each([
  ['http://localhost:3000/activate?token=a', 'http://localhost:3001/activate?token=a'],
  ['http://nl.localhost:3000/demo', 'http://nl.localhost:3001/demo'],
  [
    'http://127.0.0.1:3000/pay?back=http%3A%2F%2Flocalhost%3A3000',
    'http://127.0.0.1:3001/pay?back=http%3A%2F%2Flocalhost%3A3000',
  ],
  ['http://localhost:30000/', 'http://localhost:30000/'],
])('beside a local site, %s becomes %s', (link, expected) => {
  expect(throughProxy(link, new URL('http://localhost:3000'), proxy)).toBe(expected);
});

test("of all links, only those to a distant site's own origin lead to the proxy", () => {
  const links = 'https://dating.example/chats https://dating.example.org/chats';

  expect(throughProxy(links, new URL('https://dating.example'), proxy)).toBe(
    'http://localhost:3001/chats https://dating.example.org/chats',
  );
});

test.each([
  ['http://nl.localhost:3000', true],
  ['http://[::1]:3000', true],
  ['http://localhost.example', false],
  ['http://', false],
])('whether %s is this machine: %s', (address, expected) => {
  expect(isLocal(address)).toBe(expected);
});
