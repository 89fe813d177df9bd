import { eq, sql } from 'drizzle-orm';
import { accounts } from '../../accounts/tables';
import { profiles } from '../../members/tables';
import { testServer } from '../../testing';
import { gathered, inTransaction, ONE_ROW, prepared, together, wholeRow } from '.';

const server = testServer();

const append = prepared((db, { letter }) =>
  db
    .select({
      word: sql`set_config('test.word', concat(current_setting('test.word', true), ${letter}::text), true)`,
    })
    .from(ONE_ROW),
);

test('steps that go together run in their order', async () => {
  const words = await inTransaction(server.services, ({ db }) =>
    together(...['a', 'b', 'c'].map((letter) => append(db, { letter }))),
  );
  expect(words.flat()).toEqual([{ word: 'a' }, { word: 'ab' }, { word: 'abc' }]);
});

test('a step that outlasts a failed one is undone with it', async () => {
  const { id } = await server.member();
  let slow;
  async function writeLate(db) {
    for (const letter of 'abc') await append(db, { letter });
    await db.update(profiles).set({ about: 'Too late' }).where(eq(profiles.id, id));
  }
  const failing = inTransaction(server.services, ({ db }) =>
    together((slow = writeLate(db)), Promise.reject(new Error('Refused.'))),
  );

  await expect(failing).rejects.toThrow('Refused.');
  await slow;
  expect(await server.services.db.$count(profiles, eq(profiles.about, 'Too late'))).toBe(0);
});

test('the failure that is thrown is the cause, and not what followed from it', async () => {
  const failing = inTransaction(server.services, ({ db }) =>
    together(
      append(db, { letter: 'a' }).then(() => append(db, { letter: 'b' })),
      db.execute(sql`select 1 / 0`).execute(),
    ),
  );
  await expect(failing).rejects.toMatchObject({ cause: { message: 'division by zero' } });
});

test.each([
  ['account', accounts],
  ['profile', profiles],
])('the whole row of the %s is what its columns give', async (_name, table) => {
  const { id } = await server.member();
  const { db } = server.services;
  await db.update(profiles).set({ about: '"{a,b}" \\ 🔥\n', interests: ['cooking', 'travel'] });

  const [{ whole, columns }] = await db
    .select({ whole: wholeRow(table), columns: table })
    .from(table)
    .where(eq(table.id, id));
  expect(whole).toEqual(columns);
});

test('keys asked for at once share a look-up, and one asked for while that runs gets its own', async () => {
  const { db } = server.services;
  let late;
  const lookUp = jest.fn(async (_db, keys) => {
    late ??= find(db, 'a');
    return new Map(keys.filter((key) => key !== 'missing').map((key) => [key, lookUp.mock.calls.length]));
  });
  const find = gathered(lookUp);

  expect(await Promise.all(['a', 'missing', 'b'].map((key) => find(db, key)))).toEqual([1, undefined, 1]);
  expect(await late).toBe(2);
});

test('members who ask at the same moment each get their own account', async () => {
  const members = [await server.member(), await server.member(), await server.member()];
  const answers = await Promise.all(members.map((member) => member.get('/api/user.php')));
  expect(answers.map(({ body }) => body.user.profile.id)).toEqual(members.map(({ id }) => id));
});
