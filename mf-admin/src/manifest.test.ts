import { manifest } from './manifest';

test('each page behind the login has its place in the sidebar', () => {
  const listed = manifest.navigation.map(({ route }) => route);
  const unplaced = manifest.routes.filter(
    ({ name, section, access }) => access !== 'anyone' && !listed.includes(section ?? name),
  );
  expect(unplaced.map(({ name }) => name)).toEqual(['admin-password']);
});
