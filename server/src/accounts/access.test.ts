import { createECDH, randomBytes } from 'node:crypto';
import { eq } from 'drizzle-orm';
import { DAY, HOUR, MINUTE } from '../base/clock';
import { subscriptionsOf } from '../push/subscriptions';
import { PASSWORD, testServer } from '../testing';
import { describeDevice } from './device';
import { accounts, mailChanges } from './tables';

const server = testServer();

const NEW = { password: 'amber-lantern-77', password_repeat: 'amber-lantern-77' };
const LINK_INVALID = 'Link expired or invalid, request a new email';
const TAKEN = 'This email address already owns an account on this website.';
const IPHONE =
  'Mozilla/5.0 (iPhone; CPU iPhone OS 18_1 like Mac OS X) AppleWebKit/605.1.15 Version/18.1 Mobile/15E148 Safari/604.1';

const logIn = (email, password = PASSWORD, browser = server.visitor()) =>
  browser.post('/api/user.php', { email, password });
const isLoggedIn = async (browser) => (await browser.get('/api/user.php')).status === 200;
const newestToken = async (email) => /token=([\w-]+)/.exec((await server.mailTo(email))[0].text)[1];

async function otherBrowser({ email }, userAgent = IPHONE) {
  const browser = server.visitor();
  await browser.post('/api/user.php', { email, password: PASSWORD }, { 'user-agent': userAgent });
  return browser;
}

async function guess(email, times) {
  let reply;
  for (let count = 0; count < times; count++) reply = await logIn(email, 'not-the-password');
  return reply;
}

async function resetLink({ email }) {
  await server.visitor().post('/api/password-resets', { email });
  return newestToken(email);
}

async function changeLink(member, email) {
  await member.post('/api/mail-change', { email, password: PASSWORD });
  return newestToken(email);
}

const reset = (token, form = NEW, headers = {}) =>
  server.visitor().post('/api/password-resets/do', { token, ...form }, headers);
const confirm = (token, headers = {}) => server.visitor().post('/api/mail-change/do', { token }, headers);

describe('lockout', () => {
  test('five wrong passwords block the right one too, for 15 minutes that tries do not extend', async () => {
    const member = await server.member();
    expect((await guess(member.email, 4)).body.message).toBe('Login failed, please try again');
    expect((await guess(member.email, 1)).body.message).toBe(
      'Too many incorrect attempts, account blocked for 15 min.',
    );

    server.passTime(15 * MINUTE - 1);
    await guess(member.email, 1);
    const { status, body } = await logIn(member.email);
    expect([status, body.message]).toEqual([429, 'Too many incorrect attempts, account blocked for 1 min.']);
    expect(await isLoggedIn(member)).toBe(true);

    server.passTime(1);
    expect((await guess(member.email, 1)).status).toBe(401);
    expect((await logIn(member.email)).status).toBe(200);
  });

  test('only the wrong passwords of the last 15 minutes count', async () => {
    const { email } = await server.member();
    await guess(email, 1);
    server.passTime(10 * MINUTE);
    await guess(email, 3);
    server.passTime(5 * MINUTE);
    expect((await guess(email, 1)).status).toBe(401);
    expect((await guess(email, 1)).status).toBe(429);
  });

  test('a login starts the count anew', async () => {
    const { email } = await server.member();
    await guess(email, 4);
    await logIn(email);
    expect((await guess(email, 4)).status).toBe(401);
  });

  test('parallel tries get no more chances, and parallel logins are not blocked', async () => {
    const { email } = await server.member();
    const statuses = async (password) =>
      (await Promise.all(Array.from({ length: 8 }, () => logIn(email, password))))
        .map(({ status }) => status)
        .sort();
    expect(await statuses(PASSWORD)).toEqual(Array(8).fill(200));
    expect(await statuses('not-the-password')).toEqual([401, 401, 401, 401, 429, 429, 429, 429]);
  });

  test('a wrong password in the settings counts too', async () => {
    const member = await server.member();
    await guess(member.email, 3);
    await member.put('/api/account/password', { old_password: 'wrong', ...NEW });
    await member.post('/api/mail-change', { email: 'other@example.com', password: 'wrong' });
    expect((await logIn(member.email)).body.error).toBe('login_blocked');
  });
});

describe('password reset', () => {
  test('it lifts the block, ends all logins, logs in, and works once', async () => {
    const member = await server.member();
    await guess(member.email, 5);
    const earlier = await resetLink(member);
    server.passTime(MINUTE);
    const token = await resetLink(member);
    const browser = server.visitor();

    await browser.get(`/reset-password/do?token=${token}`);
    expect((await browser.post('/api/password-resets/check', { token })).body.email).toBe(member.email);
    await browser.post('/api/password-resets/do', { token, ...NEW });

    expect([await isLoggedIn(browser), await isLoggedIn(member)]).toEqual([true, false]);
    expect((await logIn(member.email)).status).toBe(401);
    expect((await logIn(member.email, NEW.password)).status).toBe(200);
    expect((await reset(token)).body.message).toBe(LINK_INVALID);
    expect((await reset(earlier)).body.message).toBe(LINK_INVALID);
  });

  test.each([
    ['nobody@example.com', 'E-mail address not found'],
    ['nobody', 'Invalid email'],
  ])('%s gets no mail', async (email, message) => {
    const { body } = await server.visitor().post('/api/password-resets', { email });
    expect(body.fields).toEqual({ email: message });
  });

  test('three mails a day, however the address is typed and also in parallel', async () => {
    const { email } = await server.member();
    const ask = () => server.visitor().post('/api/password-resets', { email: ` ${email.toUpperCase()} ` });
    const replies = await Promise.all([ask(), ask(), ask(), ask()]);

    expect(replies.filter(({ status }) => status !== 204).map(({ body }) => body.message)).toEqual([
      'Too many password reset emails sent, please try again tomorrow.',
    ]);
    expect(await server.mailTo(email)).toHaveLength(3);
    server.passTime(DAY);
    expect((await ask()).status).toBe(204);
  });

  test('the link lasts an hour, on its own site', async () => {
    const token = await resetLink(await server.member());
    const check = (site) => server.visitor(site).post('/api/password-resets/check', { token });
    server.passTime(HOUR - 1);
    expect((await check(server.site)).status).toBe(200);
    expect((await check(await server.addSite())).status).toBe(400);
    server.passTime(1);
    expect((await reset(token)).body.message).toBe(LINK_INVALID);
  });

  test('a refused password leaves the link usable', async () => {
    const token = await resetLink(await server.member());
    const { body } = await reset(token, { password: 'password1', password_repeat: 'password2' });
    expect(body.fields).toEqual({
      password: 'This password is too common. Choose one that is harder to guess.',
      password_repeat: 'The entered passwords are not the same.',
    });
    expect((await reset(token)).status).toBe(200);
  });

  test('a request that is repeated after a lost answer takes effect once', async () => {
    const { email } = await server.member();
    const key = { 'idempotency-key': 'once' };
    await server.visitor().post('/api/password-resets', { email }, key);
    await server.visitor().post('/api/password-resets', { email }, key);
    expect(await server.mailTo(email)).toHaveLength(1);

    const token = await newestToken(email);
    await reset(token, NEW, key);
    expect((await reset(token, NEW, key)).body.user.email).toBe(email);
  });
});

describe('password change', () => {
  test('it ends the other logins, the open links and a change of address, and is mailed', async () => {
    const member = await server.member();
    const phone = await otherBrowser(member);
    const resetToken = await resetLink(member);
    const changeToken = await changeLink(member, 'thief@example.com');
    server.passTime(MINUTE);
    await member.put('/api/account/password', { old_password: PASSWORD, ...NEW });

    expect([await isLoggedIn(member), await isLoggedIn(phone)]).toEqual([true, false]);
    expect((await logIn(member.email, NEW.password)).status).toBe(200);
    expect([(await reset(resetToken)).status, (await confirm(changeToken)).status]).toEqual([400, 400]);
    expect((await server.mailTo(member.email))[0].subject).toBe('Your password was changed');
  });

  test('one answer names every wrong field', async () => {
    const member = await server.member();
    const form = { old_password: 'wrong', password: 'short', password_repeat: 'other' };
    expect((await member.put('/api/account/password', form)).body.fields).toEqual({
      old_password: 'Please check your old password.',
      password: 'Use 8 to 256 characters.',
      password_repeat: 'The entered passwords are not the same.',
    });
    expect((await logIn(member.email)).status).toBe(200);
  });

  test('a repeat after a lost answer succeeds, although the old password is gone', async () => {
    const member = await server.member();
    const change = () =>
      member.put('/api/account/password', { old_password: PASSWORD, ...NEW }, { 'idempotency-key': 'once' });
    expect([(await change()).status, (await change()).status]).toEqual([204, 204]);
  });
});

describe('e-mail change', () => {
  test('it takes effect when the new address confirms, and the old one is told and forgotten', async () => {
    const member = await server.member();
    const resetToken = await resetLink(member);
    await member.post('/api/mail-change', { email: ' Ann@Example.org ', password: PASSWORD });
    const token = await newestToken('ann@example.org');
    await server.visitor().get(`/mail-change/do?token=${token}`);
    expect((await member.get('/api/mail-change')).body.pending).toBe('ann@example.org');
    expect((await logIn('ann@example.org')).status).toBe(401);

    server.passTime(MINUTE);
    const key = { 'idempotency-key': 'once' };
    expect((await confirm(token, key)).body).toEqual({ email: 'ann@example.org' });
    expect((await confirm(token, key)).status).toBe(200);
    expect((await confirm(token)).body.message).toBe(LINK_INVALID);

    expect([(await logIn('ann@example.org')).status, (await logIn(member.email)).status]).toEqual([200, 401]);
    expect((await reset(resetToken)).status).toBe(400);
    const [told] = await server.mailTo(member.email);
    expect(told.subject).toBe('Your e-mail address was changed');
    expect(told.text).not.toContain('ann@example.org');
    expect(await server.services.db.$count(mailChanges, eq(mailChanges.accountId, member.id))).toBe(0);
  });

  test('it needs the password, and an address that is valid and free', async () => {
    const [member, other] = [await server.member(), await server.member()];
    const faults = async (email, password) =>
      (await member.post('/api/mail-change', { email, password })).body.fields;
    expect(await faults('ann@', 'wrong')).toEqual({
      email: 'New email address is invalid.',
      password: 'Please check your password.',
    });
    expect(await faults(other.email.toUpperCase(), PASSWORD)).toEqual({ email: TAKEN });
  });

  test('of two members who ask for one address, the first to confirm gets it', async () => {
    const first = await changeLink(await server.member(), 'wanted@example.org');
    server.passTime(MINUTE);
    const second = await changeLink(await server.member(), 'wanted@example.org');
    const replies = await Promise.all([confirm(first), confirm(second)]);
    expect(replies.map(({ body }) => body.message).sort()).toEqual([TAKEN, undefined]);
  });

  test('a link ends with a newer request, with a cancellation, and after a day', async () => {
    const member = await server.member();
    const replaced = await changeLink(member, 'one@example.org');
    const cancelled = await changeLink(member, 'two@example.org');
    expect((await confirm(replaced)).status).toBe(400);
    await member.delete('/api/mail-change');
    expect((await confirm(cancelled)).status).toBe(400);

    const lapsed = await changeLink(member, 'three@example.org');
    server.passTime(DAY);
    expect((await confirm(lapsed)).status).toBe(400);
    expect((await member.get('/api/mail-change')).body.pending).toBeNull();
  });

  test('a member can have five addresses mailed a day', async () => {
    const member = await server.member();
    const ask = () => member.post('/api/mail-change', { email: 'often@example.org', password: PASSWORD });
    for (let count = 0; count < 5; count++) expect((await ask()).status).toBe(200);
    expect((await ask()).body.error).toBe('too_many_mail_changes');
  });

  test('the new address confirms the account, and is not held to a bounce of the old one', async () => {
    const member = await server.member({ status: 'disabled' });
    const stopped = { notificationsDisabled: ['bounce', 'unsubscribed'] };
    await server.services.db.update(accounts).set(stopped).where(eq(accounts.id, member.id));
    await confirm(await changeLink(member, 'right@example.org'));
    expect((await member.get('/api/user.php')).body.user).toMatchObject({
      status: 'active',
      notifications_disabled: ['unsubscribed'],
    });
  });
});

describe('logins', () => {
  const listOf = async (browser) => (await browser.get('/api/logins')).body.logins;

  test('the list starts with this one, and tells the device and its last use', async () => {
    const member = await server.member();
    const phone = await otherBrowser(member);
    server.passTime(HOUR);
    await phone.get('/api/user.php');
    const used = server.services.clock.now().toISOString();
    server.passTime(HOUR);

    expect(await listOf(member)).toMatchObject([
      { current: true, browser: null, handheld: false },
      { current: false, browser: 'Safari', system: 'iPhone', handheld: true, last_used: used },
    ]);
  });

  test('ending one also ends its live stream and its push', async () => {
    const member = await server.member();
    const phone = await otherBrowser(member);
    await phone.post('/api/push-subscriptions', {
      endpoint: 'https://fcm.googleapis.com/fcm/send/never-called',
      keys: {
        p256dh: createECDH('prime256v1').generateKeys('base64url'),
        auth: randomBytes(16).toString('base64url'),
      },
    });
    expect(await subscriptionsOf(server.services, member.id)).toHaveLength(1);
    const ids = (await listOf(member)).map(({ id }) => id);
    const ended = [];
    for (const login of ids) {
      server.services.streams.add(member.id, { login, send: () => undefined, end: () => ended.push(login) });
    }

    await member.delete(`/api/logins/${ids[1]}`);
    await server.until(() => ended.length > 0);
    expect(ended).toEqual([ids[1]]);
    expect(await isLoggedIn(phone)).toBe(false);
    expect(await subscriptionsOf(server.services, member.id)).toEqual([]);
  });

  test("all others can be ended at once, and never another member's", async () => {
    const [member, stranger] = [await server.member(), await server.member()];
    await otherBrowser(member);
    await otherBrowser(member);
    expect((await member.delete(`/api/logins/${(await listOf(stranger))[0].id}`)).status).toBe(404);
    await member.delete('/api/logins');
    expect(await listOf(member)).toMatchObject([{ current: true }]);
    expect(await isLoggedIn(stranger)).toBe(true);
  });

  test.each([
    ['(Windows NT 10.0; Win64; x64) Chrome/131.0.0.0 Safari/537.36 Edg/131.0.0.0', 'Edge', 'Windows'],
    ['(Linux; Android 10; K) Chrome/131.0.0.0 Mobile Safari/537.36', 'Chrome', 'Android'],
    ['(Macintosh; Intel Mac OS X 10.15; rv:133.0) Gecko/20100101 Firefox/133.0', 'Firefox', 'Mac'],
    ['(iPad; CPU OS 18_1 like Mac OS X) CriOS/131.0 Mobile/15E148 Safari/604.1', 'Chrome', 'iPad'],
  ])('%s is %s on %s', (agent, browser, system) => {
    expect(describeDevice(`Mozilla/5.0 ${agent}`)).toEqual({ browser, system });
  });
});

test('the block list has the latest first, and no town of someone whose profile is closed', async () => {
  const member = await server.member();
  const open = await server.profile({ city: 'Utrecht' });
  const closing = await server.member({ city: 'Delft' });
  const blocker = await server.member({ city: 'Breda' });
  await blocker.put(`/api/blocks/${member.id}`);
  for (const id of [open, closing.id, blocker.id]) await member.put(`/api/blocks/${id}`);
  await closing.patch('/api/account', { privacy: true });
  const list = async () => (await member.get('/api/blocks')).body.profiles.map(({ id, city }) => [id, city]);

  expect(await list()).toEqual([
    [blocker.id, null],
    [closing.id, null],
    [open, 'Utrecht'],
  ]);
  await member.delete(`/api/blocks/${open}`);
  expect(await list()).toHaveLength(2);
  expect((await closing.get('/api/blocks')).body.profiles).toEqual([]);
});
