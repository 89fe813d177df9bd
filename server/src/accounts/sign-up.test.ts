import { INTERESTS, isSexualInterest } from '@kindling/shared/rules';
import { eq } from 'drizzle-orm';
import { DAY } from '../base/clock';
import { createInvite, listInvites, revokeInvite } from '../invites/invites';
import { profiles } from '../members/tables';
import { issuePartnerKey, revokePartnerKey } from '../partners/keys';
import { sweepLeads } from '../partners/leads';
import { leads } from '../partners/tables';
import { regionsOf } from '../sites/regions';
import { PASSWORD, testServer } from '../testing';
import { saveNetwork } from '../tracking/networks';
import { attributions } from '../tracking/tables';
import { links } from './tables';

const server = testServer();

let count = 0;
const form = (fields = {}) => ({
  email: `new-${++count}@example.com`,
  name: `Newcomer ${count}`,
  password: PASSWORD,
  date_of_birth: '1975-05-11',
  ...fields,
});

async function join(fields, site) {
  const browser = server.visitor(site);
  return { browser, ...(await browser.post('/api/signup', form(fields))) };
}

async function mailedToken(email) {
  const [mail] = await server.mailTo(email);
  return new URL(/https:\S+/.exec(mail.text)[0]).searchParams.get('token');
}

const profileOf = async ({ user }) =>
  (await server.services.db.select().from(profiles).where(eq(profiles.id, user.profile.id)))[0];

beforeEach(() => server.setTime('2026-06-15T12:00:00Z'));

describe('signing up', () => {
  test('logs in an unconfirmed member with 10 free credits', async () => {
    const { browser, headers } = await join({ gender: 'female', looking_for: 'male' });

    expect(headers['set-cookie']).toMatch(/Max-Age=2592000; Path=\/; HttpOnly; Secure; SameSite=Lax/);
    expect((await browser.get('/api/user.php')).body.user).toMatchObject({
      status: 'not_confirmed',
      credits: 10,
      paid_user: false,
      conversations_left: 2,
      profile: {
        status: 'disabled',
        age: 51,
        country: 'NL',
        gender: 'female',
        looking_for: 'male',
        main_image: null,
      },
    });
  });

  test('names every wrong field at once', async () => {
    const { status, body } = await join({
      email: 'daniel@example',
      name: '@daniel',
      password: 'short',
      date_of_birth: '',
    });

    expect(status).toBe(422);
    expect(body.fields).toEqual({
      email: 'Invalid email',
      name: 'A username cannot start with @.',
      password: 'Use 8 to 256 characters.',
      date_of_birth: 'Enter your date of birth (18+)',
    });
  });

  test.each([
    [{ date_of_birth: '1990-02-30' }, { date_of_birth: 'Invalid date of birth.' }],
    [{ date_of_birth: '1915-06-15' }, { date_of_birth: 'Invalid date of birth.' }],
    [{ date_of_birth: '2008-06-16' }, { date_of_birth: 'You must be 18 or older to join.' }],
    [{ password: 'Password123' }, { password: expect.stringContaining('too common') }],
    [{ email: 'a@b.nl', name: 'A@B.nl' }, { name: 'Your username cannot be your e-mail address.' }],
    [{ name: 'x'.repeat(31) }, { name: 'Use 2 to 30 characters.' }],
    [{ name: '\u3164\u3164\u3164' }, { name: 'Use 2 to 30 characters.' }],
    [
      { gender: null, looking_for: null },
      { gender: 'Choose who you are.', looking_for: 'Choose who you are looking for.' },
    ],
    [{ gender: 'robot' }, { gender: 'Choose one of: male, female.' }],
  ])('refuses %j', async (fields, expected) => {
    expect((await join(fields)).body.fields).toEqual(expected);
  });

  test("comes of age by the calendar of the site's time zone", async () => {
    const site = await server.addSite({ time_zone: 'Pacific/Auckland' });
    server.setTime('2026-02-28T10:00:00Z');
    expect((await join({ date_of_birth: '2008-02-29' }, site)).status).toBe(422);
    server.setTime('2026-02-28T12:00:00Z');
    expect((await join({ date_of_birth: '2008-02-29' }, site)).status).toBe(200);
  });

  test('takes an address and a name once per site, however they are written', async () => {
    await join({ email: ' Ann@Example.com ', name: ' Zoë  Strauß ' });
    const again = { email: 'ann@example.com', name: 'ZOE\u0308 STRAUSS' };

    expect((await join(again)).body.fields).toEqual({
      email: 'This email address already owns an account on this website.',
      name: 'This username is taken. Try another.',
    });
    expect((await join(again, await server.addSite())).status).toBe(200);
  });

  test('is one account with a login in another case', async () => {
    const { body } = await join({ email: 'Bea@Example.com' });
    const login = await server
      .visitor()
      .post('/api/user.php', { email: 'bea@example.com', password: PASSWORD });
    expect(login.body.user.profile.id).toBe(body.user.profile.id);
  });

  test.each(['Pacific/Kiritimati', 'Pacific/Pago_Pago'])(
    'keeps the date of birth in %s',
    async (time_zone) => {
      const { body } = await join({}, await server.addSite({ time_zone }));
      expect((await profileOf(body)).dateOfBirth).toBe('1975-05-11');
    },
  );

  test("keeps a lander's answers, but no foreign region and nothing that needs consent", async () => {
    const [{ code }] = regionsOf('NL');
    const plain = INTERESTS.find((interest) => !isSexualInterest(interest));
    const { body } = await join({
      countryregion: code,
      interests: [plain, plain, INTERESTS.find(isSexualInterest)],
    });
    expect(await profileOf(body)).toMatchObject({ region: code, interests: [plain] });
    expect((await profileOf((await join({ countryregion: 'nowhere' })).body)).region).toBeNull();
  });

  test('makes one account of parallel sign-ups with one address', async () => {
    const replies = await Promise.all([1, 2, 3].map(() => join({ email: 'race@example.com' })));
    expect(replies.map((reply) => reply.status).sort()).toEqual([200, 422, 422]);
  });

  test('logs in again when its reply was lost, but only with the same password', async () => {
    const fields = form();
    const send = (body) => server.visitor().post('/api/signup', body, { 'idempotency-key': 'once' });
    const first = await send(fields);
    const repeat = await send(fields);

    expect(repeat.body).toEqual(first.body);
    expect(repeat.headers['set-cookie']).toContain('kindling_login=');
    expect(await server.mailTo(fields.email)).toHaveLength(1);
    expect((await send({ ...fields, password: 'another-password-7' })).status).toBe(422);
  });

  test('is refused on an invite-only site', async () => {
    const { status, body } = await join({}, await server.addSite({ signups: 'invite' }));
    expect([status, body.error]).toEqual([403, 'signups_closed']);
  });
});

describe('activation', () => {
  test('confirms the address and logs in another browser, once', async () => {
    const { body } = await join();
    const token = await mailedToken(body.user.email);
    const other = server.visitor();
    await other.get(`/activate?token=${token}`);

    expect((await other.post('/api/activate', { token })).status).toBe(200);
    expect((await other.get('/api/user.php')).body.user).toMatchObject({
      status: 'active',
      profile: { status: 'active' },
    });
    expect((await server.visitor().post('/api/activate', { token })).body.message).toBe(
      'Link expired or invalid, request a new email',
    );
  });

  test('keeps the login of the browser that signed up', async () => {
    const { browser, body } = await join();
    const before = (await browser.get('/api/logins')).body.logins;

    const answer = await browser.post('/api/activate', { token: await mailedToken(body.user.email) });

    expect(answer.body.user.status).toBe('active');
    expect((await browser.get('/api/logins')).body.logins).toEqual(before);
  });

  test('answers a repeat of a request whose reply was lost', async () => {
    const token = await mailedToken((await join()).body.user.email);
    const send = () => server.visitor().post('/api/activate', { token }, { 'idempotency-key': 'once' });
    expect([(await send()).status, (await send()).status]).toEqual([200, 200]);
  });

  test('ends after 7 days, and a new mail can be asked for', async () => {
    const { browser, body } = await join();
    const expired = await mailedToken(body.user.email);
    server.passTime(7 * DAY);
    expect((await browser.post('/api/activate', { token: expired })).status).toBe(400);

    await browser.post('/api/activation-mails');
    expect((await browser.post('/api/activate', { token: await mailedToken(body.user.email) })).status).toBe(
      200,
    );
  });

  test('does not work on another site', async () => {
    const token = await mailedToken((await join()).body.user.email);
    expect((await server.visitor(await server.addSite()).post('/api/activate', { token })).status).toBe(400);
  });

  test("keeps the member's name text in the mail", async () => {
    const { body } = await join({ name: '<b>Bo</b> {x}' });
    const [mail] = await server.mailTo(body.user.email);
    expect(mail.text).toContain('Hi <b>Bo</b> {x},');
    expect(mail.html).not.toContain('<b>Bo');
  });
});

describe('correcting the address', () => {
  const correct = (browser, email, password = PASSWORD) =>
    browser.put('/api/activation-address', { email, password });
  const activate = async (token) => (await server.visitor().post('/api/activate', { token })).status;

  test('mails the new one, and ends the links to the old one', async () => {
    const { browser, body } = await join();
    const old = await mailedToken(body.user.email);
    const sent = await server.services.db
      .select()
      .from(links)
      .where(eq(links.accountId, body.user.profile.id));

    expect((await correct(browser, ' Right@Example.com ')).body.user.email).toBe('right@example.com');
    expect(await activate(old)).toBe(400);
    // As a mail job does that read the account just before the correction.
    await server.services.db.insert(links).values(sent);
    expect(await activate(old)).toBe(400);
    expect(await activate(await mailedToken('right@example.com'))).toBe(200);
    expect((await correct(browser, 'later@example.com')).body.error).toBe('already_confirmed');
  });

  test('needs the password', async () => {
    const { browser, body } = await join();
    const refused = await correct(browser, 'borrower@example.com', 'a guess');
    expect(Object.keys(refused.body.fields)).toEqual(['password']);
    expect((await browser.get('/api/user.php')).body.user.email).toBe(body.user.email);
  });

  test("refuses one that is invalid or another member's", async () => {
    const { browser } = await join();
    const { email } = await server.member();
    expect((await correct(browser, 'nope')).body.fields).toEqual({ email: 'New email address is invalid.' });
    expect((await correct(browser, email)).body.fields).toEqual({
      email: 'This email address already owns an account on this website.',
    });
  });
});

describe('the sign-up message', () => {
  test('is sent and paid for once, also when the request is repeated', async () => {
    const recipient = await server.member();
    const fields = form({ signup_recipient: recipient.id, signup_message: ' Hello there ' });
    const send = () => server.visitor().post('/api/signup', fields, { 'idempotency-key': 'once' });
    const { body } = await send();

    expect(body).toMatchObject({ message_sent: true, user: { credits: 8, conversations_left: 1 } });
    expect((await send()).body).toEqual(body);
    const { messages } = (await recipient.get(`/api/members/${body.user.profile.id}/messages`)).body;
    expect(messages).toMatchObject([{ text: 'Hello there' }]);
  });

  test.each([
    ['a confirmation is owed', { fictional: true }, {}],
    ['the recipient is invisible', { invisible: true }, {}],
    ['it is too long', {}, { message_length: 3 }],
    ['the free credits do not cover it', {}, { signup_credits: 1 }],
  ])('is not sent, and costs nothing, when %s', async (_, profile, settings) => {
    const site = await server.addSite(settings);
    const to = await server.profile(profile, site);
    const { browser, body } = await join({ signup_recipient: to, signup_message: 'Hello' }, site);

    expect(body).toMatchObject({
      message_sent: false,
      user: { credits: site.settings.signup_credits, conversations_left: 2 },
    });
    expect((await browser.get('/api/chats.php')).body.chats).toEqual([]);
    expect(await server.mailTo(body.user.email)).toHaveLength(1);
  });
});

describe('invite codes', () => {
  let site, ctx;
  beforeAll(async () => {
    site = await server.addSite({ signups: 'invite' });
    ctx = { ...server.services, site };
  });

  test('admit however they are typed, and a check or a refused form uses none up', async () => {
    const { link } = await createInvite(ctx, { code: 'Spring-26' });
    expect(link).toBe(`${site.origin}/signup?invite=SPRING26`);
    expect((await server.visitor(site).get('/api/invite?code=spring26')).status).toBe(204);
    expect((await join({ invite: 'SPRING26', password: '' }, site)).status).toBe(422);
    expect((await join({ invite: ' spring 26 ' }, site)).status).toBe(200);
    expect((await join({ invite: 'SPRING26' }, site)).body.fields).toEqual({ invite: 'Code already used' });
  });

  test('admit no more than their uses, also at the same moment', async () => {
    const { code } = await createInvite(ctx, { maxUses: 2 });
    const replies = await Promise.all([1, 2, 3, 4].map(() => join({ invite: code }, site)));
    expect(replies.map((reply) => reply.status).sort()).toEqual([200, 200, 422, 422]);
    expect((await listInvites(ctx))[0]).toMatchObject({ code, uses: 2 });
  });

  test('are refused when expired, revoked or of another site', async () => {
    const expiring = await createInvite(ctx, { expiresAt: new Date('2026-06-16T12:00:00Z') });
    const revoked = await createInvite(ctx, { maxUses: null });
    const foreign = await createInvite({ ...ctx, site: server.site });
    await revokeInvite(ctx, revoked.id);
    server.passTime(DAY);

    const fault = async ({ code }) => (await join({ invite: code }, site)).body.fields.invite;
    expect(await fault(expiring)).toBe('This code has expired.');
    expect(await fault(revoked)).toBe('This code has expired.');
    expect(await fault(foreign)).toBe('Code not found');
  });

  test('are unique, and cannot be made unusable', async () => {
    await createInvite(ctx, { code: 'TWICE' });
    await expect(createInvite(ctx, { code: 'twice' })).rejects.toThrow('already');
    await expect(createInvite(ctx, { code: 'a?' })).rejects.toThrow('4 to 40');
    await expect(createInvite(ctx, { maxUses: 0 })).rejects.toThrow('from 1 up');
  });
});

describe("a partner's sign-up", () => {
  async function partner(settings = { signups: 'with_trafficsource' }) {
    const site = await server.addSite(settings);
    const ctx = { ...server.services, site };
    const network = await saveNetwork(ctx, { code: 'acme', name: 'Acme' });
    const key = await issuePartnerKey(ctx, network);
    const begin = (body, on = site) =>
      server.visitor(on).post('/api/partner/signups', body, {
        authorization: `Bearer ${key}`,
        origin: 'https://acme.example',
      });
    return { site, ctx, network, begin };
  }
  const waiting = (email) => server.services.db.$count(leads, eq(leads.email, email));

  test('becomes a confirmed member of that address and network, once', async () => {
    const { site, network, begin } = await partner();
    const email = 'lead@example.com';
    expect((await begin({ email: ' Lead@Example.com', clickid: 'c-1', language: 'nl-BE' })).status).toBe(204);
    const [mail] = await server.mailTo(email);
    const token = await mailedToken(email);
    expect(mail.subject).toBe('Maak je aanmelding af');
    expect(await server.services.db.$count(profiles, eq(profiles.siteId, site.id))).toBe(0);
    expect((await server.visitor(site).get(`/api/complete-signup?token=${token}`)).body).toEqual({ email });
    expect((await join({ partner_token: token })).body.error).toBe('link_invalid');

    const { body } = await join({ partner_token: token }, site);
    expect(body.user).toMatchObject({ email, status: 'active', credits: 10 });
    expect(
      await server.services.db.select().from(attributions).where(eq(attributions.networkId, network.id)),
    ).toMatchObject([{ accountId: body.user.profile.id, source: { network: 'acme', clickid: 'c-1' } }]);
    expect(await waiting(email)).toBe(0);
    expect(await server.mailTo(email)).toHaveLength(1);
    expect((await join({ partner_token: token }, site)).body.error).toBe('link_invalid');
  });

  test("answers alike for a member's address and a repeated one, and mails neither", async () => {
    const { site, begin } = await partner();
    const member = await server.member({}, site);
    for (const email of [member.email, 'twice@example.com', 'twice@example.com']) {
      expect((await begin({ email })).status).toBe(204);
    }
    expect(await server.mailTo(member.email)).toEqual([]);
    expect(await server.mailTo('twice@example.com')).toHaveLength(1);
  });

  test('is erased after 7 days', async () => {
    const { site, begin } = await partner();
    await begin({ email: 'late@example.com' });
    const token = await mailedToken('late@example.com');
    server.passTime(7 * DAY - 1);
    await sweepLeads.run(server.services, {});
    expect(await waiting('late@example.com')).toBe(1);

    server.passTime(1);
    expect((await join({ partner_token: token }, site)).body.error).toBe('link_invalid');
    await sweepLeads.run(server.services, {});
    expect(await waiting('late@example.com')).toBe(0);
  });

  test("needs a valid address, this site's key, and a site that is not invite-only", async () => {
    const { ctx, network, begin } = await partner();
    const body = { email: 'refused@example.com' };
    expect((await begin({ email: 'nope' })).body.fields).toEqual({ email: 'Invalid email' });
    expect((await begin(body, server.site)).status).toBe(401);
    await revokePartnerKey(ctx, network);
    expect((await begin(body)).status).toBe(401);
    expect((await (await partner({ signups: 'invite' })).begin(body)).body.error).toBe('signups_closed');
  });
});
