import { eq, sql } from 'drizzle-orm';
import { accounts } from '../../accounts/tables';
import { profiles } from '../../members/tables';
import { photos } from '../../photos/tables';
import { testServer } from '../../testing';
import { withRowReader } from './row-reader';

const server = testServer();

function members() {
  const selection = {
    id: accounts.id,
    account: accounts,
    profile: profiles,
    doubled: sql`${accounts.id} * 2`.mapWith(Number),
    nothing: sql`null`.as('nothing'),
  };
  return server.services.db
    .select(selection)
    .from(accounts)
    .innerJoin(profiles, eq(profiles.id, accounts.id));
}

test('rows are read as Drizzle reads them', async () => {
  await server.member();
  const statement = withRowReader(members().prepare(''));

  expect(statement).toHaveProperty('customResultMapper', expect.any(Function));
  expect(await statement.execute()).toEqual(await members());
  expect(await statement.execute()).toHaveLength(1);
});

test('the missing side of an outer join stays null', async () => {
  const { id } = await server.member();
  const query = server.services.db
    .select({ photo: photos })
    .from(profiles)
    .leftJoin(photos, sql`false`)
    .where(eq(profiles.id, id));

  expect(await withRowReader(query.prepare('')).execute()).toEqual([{ photo: null }]);
});
