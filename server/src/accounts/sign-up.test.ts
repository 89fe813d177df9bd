import { DAY } from '../base/clock';
import { PASSWORD, testServer } from '../testing';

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
