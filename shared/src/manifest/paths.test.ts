import { fillPath, matchRoute, redirectFor, sameSitePath, withQuery } from './paths';

const owner = (...paths) => ({ manifest: { routes: paths.map((path) => ({ name: path, path })) } });

const owners = [
  owner('/', '/{token}'),
  owner('/credits/{id}/{paymentmethod?}', '/credits', '/credits/repeat-order'),
  owner('/members', '/members/{id}'),
];

test.each([
  ['/', '/', {}],
  ['/members/', '/members', {}],
  ['/about-us', '/{token}', { token: 'about-us' }],
  ['/credits/repeat-order', '/credits/repeat-order', {}],
  ['/credits/3', '/credits/{id}/{paymentmethod?}', { id: '3' }],
  ['/credits/3/card', '/credits/{id}/{paymentmethod?}', { id: '3', paymentmethod: 'card' }],
  ['/members/caf%C3%A9', '/members/{id}', { id: 'café' }],
])('%s belongs to %s', (pathname, path, params) => {
  expect(matchRoute(owners, pathname)).toMatchObject({ route: { path }, params });
});

test.each(['/members/1/unknown', '/members/%E0%A4%A'])('%s belongs to no route', (pathname) => {
  expect(matchRoute(owners, pathname)).toBeUndefined();
});

test('a path is filled with encoded values, and an optional one may be left out', () => {
  expect(fillPath('/credits/{id}/{paymentmethod?}', { id: 'a/b' })).toBe('/credits/a%2Fb');
  expect(() => fillPath('/members/{id}')).toThrow('{id}');
});

test('equal queries give equal addresses', () => {
  expect(withQuery('/api/members', { page: 2, gender: 'male', country: '' })).toBe(
    '/api/members?gender=male&page=2',
  );
});

test.each(['//example.com', '/\\example.com', 'https://example.com', '/\t/example.com', 'chats'])(
  '%j is no path on this site',
  (address) => {
    expect(sameSitePath(address)).toBeUndefined();
  },
);

test.each([
  ['', '/members'],
  ['?t=5&lb', '/members?t=5&lb='],
  ['?next=/chats', '/chats'],
  ['?next=//example.com', '/members'],
])("a member who opens a visitor's page with %j is sent to %s", (search, address) => {
  const site = [{ manifest: { routes: [{ name: 'members', path: '/members' }] } }];
  expect(redirectFor(site, { access: 'visitors' }, { loggedIn: true, pathname: '/', search })).toBe(address);
});
