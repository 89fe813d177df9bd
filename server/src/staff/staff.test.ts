import { TOTP } from 'otpauth';
import { DAY, MINUTE, SECOND } from '../base/clock';
import { auditLog, staff } from '../office/tables';
import { aStaffMember, testServer } from '../testing';
import { Team } from '../testing/team';
import { staffCredentials, staffInvitations } from './tables';

const server = testServer();
const STAFF = '/api/admin/staff';
const PASSWORD = 'lantern on the quay';
let owner;
let other;
let count = 0;

beforeAll(async () => {
  other = await server.addSite();
});

beforeEach(async () => {
  server.passTime(15 * MINUTE);
  await server.services.db.update(staff).set({ disabledAt: server.services.clock.now() });
  owner = await aStaffMember(server, 'owner');
});

const codeOf = (key, offset = 0) =>
  new TOTP({ secret: key }).generate({ timestamp: server.services.clock.now().getTime() + offset });
const tokenOf = (link) => new URL(link).searchParams.get('token');
const check = (link) => server.visitor().post('/api/admin/invitation-checks', { token: tokenOf(link) });
const isIn = async (client) =>
  (await client.get(`/api/admin/sites/${server.site.id}/match-rates`)).status === 200;
const rowOf = async (email) => (await owner.get(`${STAFF}?q=${email}`)).body.rows[0];

function invite(fields = {}, by = owner) {
  const draft = { name: 'Iris', email: `iris-${++count}@staff.example`, roles: ['support'], sites: null };
  return by.post(STAFF, { ...draft, ...fields });
}

async function accept(link, fields = {}) {
  const { key, email } = (await check(link)).body;
  const client = server.visitor();
  const body = { token: tokenOf(link), password: PASSWORD, code: key && codeOf(key), ...fields };
  return { client, key, email, reply: await client.post('/api/admin/invitation-acceptances', body) };
}

async function join(fields) {
  const joined = await accept((await invite(fields)).body.link);
  server.passTime(MINUTE);
  return { ...joined, id: (await rowOf(joined.email)).id };
}

function logIn({ email, key }, fields = {}, client = server.visitor()) {
  return client.post('/api/admin/login', { email, password: PASSWORD, code: codeOf(key), ...fields });
}

function edit(person, changes, by = owner) {
  return by.put(`${STAFF}/${person.id}`, {
    name: 'Iris',
    roles: ['support'],
    sites: null,
    version: 0,
    ...changes,
  });
}

describe('an invitation', () => {
  it('is mailed, works once, and leaves no secret readable', async () => {
    const { link, email } = (await invite({ email: ' Iris@Staff.Example ' })).body;
    expect((await server.mailTo('iris@staff.example'))[0].text).toContain(link);
    expect((await rowOf(email)).status).toBe('invited');
    const { db } = server.services;
    const waiting = JSON.stringify(await db.select().from(staffInvitations));

    const { client, key } = await accept(link);
    expect(await isIn(client)).toBe(true);
    expect((await rowOf(email)).status).toBe('active');
    expect((await accept(link, { code: codeOf(key) })).reply.status).toBe(410);

    const stored =
      waiting + JSON.stringify([await db.select().from(staffCredentials), await db.select().from(auditLog)]);
    expect([key, PASSWORD, tokenOf(link)].filter((secret) => stored.includes(secret))).toEqual([]);
    expect(stored).toContain('$argon2id$');
  });

  it('outlives a weak password and a wrong code, but not three days', async () => {
    const { link, email } = (await invite()).body;
    const { reply } = await accept(link, { password: 'password', code: '12345' });
    expect(Object.keys(reply.body.fields)).toEqual(['password', 'code']);
    expect((await check(link)).status).toBe(200);

    server.passTime(3 * DAY);
    owner = await aStaffMember(server, 'owner');
    expect((await check(link)).status).toBe(410);
    expect((await rowOf(email)).status).toBe('expired');
  });

  it('names every wrong field', async () => {
    const { body } = await invite({
      name: ' ',
      email: owner.email.toUpperCase(),
      roles: [],
      sites: ['no.example'],
    });
    expect(Object.keys(body.fields)).toEqual(['name', 'email', 'roles', 'sites']);
  });

  it.each([
    ['disabled', (inviter) => owner.put(`${STAFF}/${inviter.id}/disabled`)],
    ['demoted', (inviter) => edit(inviter, {})],
    ['reset', (inviter) => owner.post(`${STAFF}/${inviter.id}/resets`)],
  ])('ends when its sender is %s', async (_, remove) => {
    const inviter = await aStaffMember(server, 'owner');
    const [theirs, ours] = [await invite({ roles: ['owner'] }, inviter), await invite()];
    await remove(inviter);
    expect([(await check(theirs.body.link)).status, (await check(ours.body.link)).status]).toEqual([
      410, 200,
    ]);
  });
});

describe('logging in', () => {
  it('takes a code as people type it, and is logged', async () => {
    const person = await join({ name: 'Logged' });
    const client = server.visitor();
    await logIn(person, { password: 'wrong' });
    await logIn(
      person,
      { email: ` ${person.email.toUpperCase()}`, code: codeOf(person.key).replace(/^.../, '$& ') },
      client,
    );
    expect(await isIn(client)).toBe(true);
    const { rows } = (await owner.get('/api/admin/audit-log?q=Logged')).body;
    expect(rows.map(({ action }) => action)).toEqual([
      'Log in',
      'Fail to log in',
      'Log in',
      'Accept an invitation',
      'Invite someone to the staff',
    ]);
  });

  it('gives one answer whichever part is wrong', async () => {
    const person = await join();
    const wrong = [
      { email: 'no@staff.example' },
      { password: 'wrong' },
      { code: codeOf(person.key, 2 * MINUTE) },
      { code: 'ééééé1' },
    ];
    const replies = await Promise.all(wrong.map((fields) => logIn(person, fields)));
    expect(replies[0].status).toBe(401);
    expect(new Set(replies.map(({ status, body }) => JSON.stringify([status, body]))).size).toBe(1);
  });

  it('never takes a code twice, nor an older one', async () => {
    const person = await accept((await invite()).body.link);
    expect((await logIn(person)).status).toBe(401);
    server.passTime(MINUTE);
    const both = await Promise.all([logIn(person), logIn(person)]);
    expect(both.map(({ status }) => status).sort()).toEqual([204, 401]);
    expect((await logIn(person, { code: codeOf(person.key, -30 * SECOND) })).status).toBe(401);
    expect((await logIn(person, { code: codeOf(person.key, 30 * SECOND) })).status).toBe(204);
  });

  it('is blocked for a quarter of an hour by five wrong tries, on any address', async () => {
    const person = await join();
    for (const email of [person.email, 'nobody@staff.example']) {
      for (let tries = 0; tries < 5; tries++) await logIn(person, { email, code: 'wrong' });
      expect((await logIn(person, { email })).body.error).toBe('login_blocked');
    }
    server.passTime(15 * MINUTE);
    expect((await logIn(person)).status).toBe(204);
  });
});

describe('an owner', () => {
  it('disables someone at once, and enabling brings no login back', async () => {
    const person = await join();
    await owner.put(`${STAFF}/${person.id}/disabled`);
    expect((await logIn(person)).status).toBe(401);
    await owner.delete(`${STAFF}/${person.id}/disabled`);
    expect(await isIn(person.client)).toBe(false);
    expect((await logIn(person)).status).toBe(204);
  });

  it('resets a password, a key and the logins', async () => {
    const person = await join();
    const { link } = (await owner.post(`${STAFF}/${person.id}/resets`)).body;
    expect(await isIn(person.client)).toBe(false);
    expect((await logIn(person)).status).toBe(401);
    const again = await accept(link);
    expect(again.key).not.toBe(person.key);
    expect(await isIn(again.client)).toBe(true);
  });

  it("changes access at once, and not over another's change", async () => {
    const person = await join();
    expect((await edit(person, { sites: [other.domain] })).status).toBe(204);
    expect(await isIn(person.client)).toBe(false);
    expect((await edit(person, { roles: ['chat'] })).body.error).toBe('changed_meanwhile');
  });

  it('of some sites sees, manages and grants nothing beyond them', async () => {
    const local = await aStaffMember(server, 'owner', [other]);
    const [within, wider] = [
      await aStaffMember(server, 'chat', [other]),
      await aStaffMember(server, 'chat', [other, server.site]),
    ];
    const listed = (await local.get(`${STAFF}?status=active`)).body.rows.map(({ id }) => id);
    expect(listed).toEqual([within.id, local.id]);

    for (const { id } of [wider, owner]) {
      const tries = [
        edit({ id }, { sites: [other.domain] }, local),
        local.put(`${STAFF}/${id}/disabled`),
        local.post(`${STAFF}/${id}/resets`),
      ];
      expect((await Promise.all(tries)).map(({ status }) => status)).toEqual([404, 404, 404]);
    }
    for (const sites of [null, [server.site.domain]]) {
      const tries = [invite({ sites }, local), edit(within, { sites }, local), edit(local, { sites }, local)];
      expect((await Promise.all(tries)).map(({ body }) => Object.keys(body.fields))).toEqual(
        Array(3).fill(['sites']),
      );
    }
    expect((await invite({ sites: [other.domain] }, local)).body.link).toContain(other.origin);
    expect((await local.get('/api/admin/audit-log?q=invite')).body.total).toBe(1);
  });

  it('of every site is never the last to go, but a token can reset them', async () => {
    await invite({ roles: ['owner'] });
    const ops = await Team.create(server);
    expect((await edit(owner, {})).body.error).toBe('last_owner');
    expect((await edit(owner, { roles: ['owner'], sites: [other.domain] })).body.error).toBe('last_owner');
    expect((await owner.put(`${STAFF}/${owner.id}/disabled`)).body.error).toBe('own_account');
    const { link } = (await ops.call('post', `staff/${owner.id}/resets`)).body;
    expect(await isIn((await accept(link)).client)).toBe(true);
  });

  it('cannot be disabled by the one whom they disable', async () => {
    const second = await aStaffMember(server, 'owner');
    await Promise.all([
      owner.put(`${STAFF}/${second.id}/disabled`),
      second.put(`${STAFF}/${owner.id}/disabled`),
    ]);
    expect([await isIn(owner), await isIn(second)].sort()).toEqual([false, true]);
  });
});

test('a change of password needs the current one, and ends the other logins', async () => {
  const person = await join();
  const second = server.visitor();
  await logIn(person, {}, second);
  const change = (current) =>
    second.put('/api/admin/password', { current_password: current, password: 'a brand new phrase' });
  expect(Object.keys((await change('wrong')).body.fields)).toEqual(['current_password']);

  await change(PASSWORD);
  expect([await isIn(person.client), await isIn(second)]).toEqual([false, true]);
  server.passTime(MINUTE);
  expect((await logIn(person)).status).toBe(401);
  expect((await logIn(person, { password: 'a brand new phrase' })).status).toBe(204);
});

test('an invitation does not wait for the directory of sites, which needs a second connection', async () => {
  const findSite = jest.spyOn(server.app, 'findSite');
  const { link } = (await invite()).body;
  const lookUps = findSite.mock.calls.length;
  findSite.mockRestore();
  expect([new URL(link).origin, lookUps]).toEqual([server.site.origin, 0]);
});
