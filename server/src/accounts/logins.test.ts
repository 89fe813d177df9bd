import { eq } from 'drizzle-orm';
import { DAY } from '../base/clock';
import { PASSWORD, testServer } from '../testing';
import { loadMember } from './member';
import { accounts } from './tables';

const server = testServer();

test('an address logs in with any case and surrounding spaces', async () => {
  const { id, email } = await server.member();
  const reply = await server
    .visitor()
    .post('/api/user.php', { email: ` ${email.toUpperCase()} `, password: PASSWORD });
  expect(reply.body.user.profile.id).toBe(id);
});

test('a wrong password and an unknown address get the same answer', async () => {
  const { email } = await server.member();
  const wrong = await server.visitor().post('/api/user.php', { email, password: 'not-the-password' });
  const unknown = await server
    .visitor()
    .post('/api/user.php', { email: 'no@example.com', password: PASSWORD });

  expect(wrong.body).toEqual({
    error: 'login_failed',
    message: 'Login failed, please try again',
    fields: {},
  });
  expect([unknown.status, unknown.body]).toEqual([wrong.status, wrong.body]);
});

test('a password is stored as an Argon2id hash', async () => {
  const details = {
    email: 'hash@example.com',
    name: 'Hash',
    password: PASSWORD,
    date_of_birth: '1990-04-12',
  };
  const { body } = await server.visitor().post('/api/signup', details);
  const { account } = await loadMember(server.services.db, body.user.profile.id);
  expect(account.passwordHash).toMatch(/^\$argon2id\$v=19\$m=19456,t=2,p=1\$/);
});

test('logging out ends the login on the server too', async () => {
  const member = await server.member();
  const copy = server.visitor();
  Object.assign(copy.cookies, member.cookies);
  await member.get('/api/logout.php');

  const { status, body } = await copy.get('/api/user.php');
  expect([status, body.error]).toEqual([403, 'authentication_required']);
});

test('a login lasts 30 days', async () => {
  const member = await server.member();
  server.passTime(30 * DAY - 1);
  expect((await member.get('/api/user.php')).status).toBe(200);
  server.passTime(1);
  expect((await member.get('/api/user.php')).status).toBe(403);
});

test('neither a login nor a password crosses to another site', async () => {
  const member = await server.member();
  const elsewhere = server.visitor(await server.addSite());
  Object.assign(elsewhere.cookies, member.cookies);

  expect((await elsewhere.get('/api/user.php')).status).toBe(403);
  expect((await elsewhere.post('/api/user.php', { email: member.email, password: PASSWORD })).status).toBe(
    401,
  );
});

test('a change of one preference leaves the others', async () => {
  const member = await server.member();
  await member.patch('/api/account', { privacy: true });
  const { body } = await member.patch('/api/account', { invisible: true });
  expect(body.user).toMatchObject({
    privacy: true,
    invisible: true,
    public_pages: false,
    fictional_confirmed: false,
  });
});

test('a member sees why their mail was stopped, and can only turn it back on', async () => {
  const member = await server.member();
  const stopped = { notificationsDisabled: ['bounce', 'spam_complaint'] };
  await server.services.db.update(accounts).set(stopped).where(eq(accounts.id, member.id));
  const reasons = async () => (await member.get('/api/user.php')).body.user.notifications_disabled;

  await member.patch('/api/account', { privacy: true });
  const refused = await member.patch('/api/account', { notifications_disabled: ['unsubscribed'] });
  expect(refused.status).toBe(422);
  expect(await reasons()).toEqual(['bounce', 'spam_complaint']);

  await member.patch('/api/account', { notifications_disabled: [] });
  expect(await reasons()).toEqual([]);
});
