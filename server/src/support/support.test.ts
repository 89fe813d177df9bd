import { eq } from 'drizzle-orm';
import { strFromU8, unzipSync } from 'fflate';
import sharp from 'sharp';
import { accounts } from '../accounts/tables';
import { HOUR } from '../base/clock';
import { sweepUnanswered } from '../chat/unanswered';
import { eraseDeletedMembers } from '../leaving/erase';
import { advanceMailings, BATCH_SIZE } from '../mailings/sending';
import { profiles } from '../members/tables';
import { sweepAgenda } from '../notifications/jobs';
import { agenda, notificationSwitches } from '../notifications/tables';
import { auditLog } from '../office/tables';
import { aStaffMember, testServer } from '../testing';
import { grants } from './tables';

const server = testServer();

let site;
let base;
let staff;

beforeEach(async () => {
  site = await server.addSite();
  base = `/api/admin/sites/${site.id}`;
  staff = await aStaffMember(server, 'owner');
});

const join = (fields = {}) => server.member(fields, site);
const read = async (path) => (await staff.get(base + path)).body;
const creditsOf = async (member) => (await member.get('/api/user.php')).body.user.credits;
const change = (id, fields) => server.services.db.update(profiles).set(fields).where(eq(profiles.id, id));
const logOf = ({ id }) =>
  server.services.db.select().from(auditLog).where(eq(auditLog.subject, id)).orderBy(auditLog.id);

async function aPicture() {
  const content = await sharp({ create: { width: 400, height: 400, channels: 3, background: 'teal' } })
    .jpeg()
    .toBuffer();
  const form = new FormData();
  form.set('photo', new Blob([content]), 'photo.jpg');
  return form;
}

describe('members', () => {
  test('are found by name, address or number as people type them, and only on their own site', async () => {
    const zoe = await join({ name: 'Zoë Straße' });
    await join();
    await server.member({ name: 'Zoë Straße' });
    for (const typed of ['ZOË strasse', 'zoë', ` ${zoe.email.toUpperCase()} `, `#${zoe.id}`]) {
      const { rows } = await read(`/members?q=${encodeURIComponent(typed)}`);
      expect(rows.map(({ id }) => id)).toEqual([zoe.id]);
    }
    expect((await read('/members?q=%25')).total).toBe(0);
    expect((await read('/members?status=active&plan=free')).total).toBe(2);
  });

  test('of another site can be neither read nor changed', async () => {
    const path = `${base}/members/${(await server.member()).id}`;
    const answers = [
      ...(await Promise.all(['', '/ledger', '/orders', '/data'].map((part) => staff.get(path + part)))),
      await staff.post(`${path}/grants`, { credits: 5, reason: 'Sorry' }),
      await staff.post(`${path}/activation-mails`),
      await staff.post(`${path}/erasure`, { number: path.split('/').at(-1) }),
    ];
    expect(answers.map(({ status }) => status)).toEqual(Array(7).fill(404));
  });

  test('show their address to support, and not to a moderator', async () => {
    const ann = await join();
    const paths = ['/members', '/members?format=csv', `/members/${ann.id}`];
    for (const role of ['support', 'moderator']) {
      staff = await aStaffMember(server, role);
      for (const path of paths) {
        const shown = JSON.stringify(await read(path));
        expect([shown.includes(ann.id), shown.includes(ann.email)]).toEqual([true, role === 'support']);
      }
    }
    const found = async (typed) => (await read(`/members?q=${encodeURIComponent(typed)}`)).total;
    expect([await found(ann.email), await found(ann.email.slice(0, -1))]).toEqual([1, 0]);
  });

  test('get granted credits once per request, with a reason that stays out of the log', async () => {
    const ann = await join();
    const grant = (body, headers?) => staff.post(`${base}/members/${ann.id}/grants`, body, headers);
    expect(Object.keys((await grant({ credits: -5, reason: ' ' })).body.fields)).toEqual([
      'credits',
      'reason',
    ]);
    const once = { 'idempotency-key': 'grant-for-an-outage' };
    await Promise.all([1, 2].map(() => grant({ credits: 25, reason: 'Outage' }, once)));

    expect(await creditsOf(ann)).toBe(35);
    expect((await read(`/members/${ann.id}/ledger`)).rows).toMatchObject([
      { reason: 'grant', amount: 25, balance: 35, note: 'The owner: Outage' },
      { reason: 'signup', balance: 10, note: null },
    ]);
    expect((await ann.get('/api/credit-history')).body.entries[0]).toMatchObject({
      reason: 'grant',
      amount: 25,
    });
    expect(JSON.stringify(await logOf(ann))).not.toContain('Outage');
  });

  test('get a new activation mail only while they are unconfirmed', async () => {
    const [ann, bob] = [await join({ status: 'disabled' }), await join()];
    const before = (await server.mailTo(ann.email)).length;
    await staff.post(`${base}/members/${ann.id}/activation-mails`);
    expect(await server.mailTo(ann.email)).toHaveLength(before + 1);
    expect((await staff.post(`${base}/members/${bob.id}/activation-mails`)).status).toBe(409);
  });

  test('are exported and erased on request, and both are logged', async () => {
    const ann = await join();
    const path = `${base}/members/${ann.id}`;
    await staff.post(`${path}/grants`, { credits: 5, reason: 'Outage' });
    const files = unzipSync((await staff.get(`${path}/data`)).bytes);
    expect(strFromU8(files['granted-credits.json'])).toContain('Outage');

    expect((await staff.post(`${path}/erasure`, { number: '' })).status).toBe(422);
    expect((await staff.post(`${path}/erasure`, { number: `#${ann.id}` })).status).toBe(204);
    expect(await read(`/members/${ann.id}`)).toEqual({
      id: ann.id,
      status: 'erased',
      profile: null,
      account: null,
    });
    expect(await server.services.db.$count(grants, eq(grants.accountId, ann.id))).toBe(0);
    expect((await read('/members')).total).toBe(0);
    expect((await staff.post(`${path}/grants`, { credits: 5, reason: 'Late' })).status).toBe(409);
    expect((await logOf(ann)).map(({ call }) => call.split('/').at(-1))).toEqual([
      'grants',
      'data',
      'erasure',
    ]);
  });

  test('are never erased without an audit entry, also if the erasure breaks off', async () => {
    const ann = await join();
    await ann.post('/api/photos', await aPicture());
    const remove = jest.spyOn(server.services.storage, 'remove').mockRejectedValue(new Error('Disk gone'));
    const { status } = await staff.post(`${base}/members/${ann.id}/erasure`, { number: String(ann.id) });
    remove.mockRestore();
    expect(status).toBe(500);
    expect(await logOf(ann)).toMatchObject([{ action: 'Erase a member' }]);

    await eraseDeletedMembers.run(server.services, {});
    expect((await read(`/members/${ann.id}`)).status).toBe('erased');
  });
});

const NOOR = {
  name: 'Noor',
  date_of_birth: '1994-03-02',
  gender: 'female',
  looking_for: 'everyone',
  country: 'NL',
  about: 'Puns.',
  notes: 'Dry humour.',
  interests: [],
  relationship_status: null,
  sexuality: null,
  body_type: null,
  hair_color: null,
  eye_color: null,
  tattoos: null,
};
const create = (fields = {}) => staff.post(`${base}/fictional-profiles`, { ...NOOR, ...fields });

describe('a fictional profile', () => {
  test('is an adult with a free name, and stays labelled whatever is sent', async () => {
    const ann = await join({ name: 'Ann' });
    const refused = await create({ name: 'ANN', date_of_birth: '2010-01-01', country: 'US' });
    expect(Object.keys(refused.body.fields)).toEqual(['name', 'date_of_birth', 'country']);

    const { id } = (await create()).body;
    const edit = () =>
      staff.put(`${base}/fictional-profiles/${id}`, {
        ...NOOR,
        about: 'Soup.',
        fictional: false,
        version: 0,
      });
    expect([(await edit()).status, (await edit()).status]).toEqual([200, 409]);
    const seen = (await ann.get(`/api/members/${id}`)).body;
    expect(seen.profile).toMatchObject({ fictional: true, about: 'Soup.' });
    expect(JSON.stringify(seen)).not.toContain('Dry humour');
  });

  test('does not get back a text that a moderator removed, from a form that was open', async () => {
    const { id } = (await create()).body;
    const removal = { member: id, kind: 'removal', reason: 'scam', remove: [{ kind: 'about', id }] };
    expect((await staff.post(`${base}/sanctions`, removal)).status).toBe(204);
    const stale = await staff.put(`${base}/fictional-profiles/${id}`, { ...NOOR, version: 0 });
    expect(stale.body.error).toBe('changed_meanwhile');
    expect(await read(`/fictional-profiles/${id}`)).toMatchObject({ about: '', notes: NOOR.notes });
  });

  test("cannot be a real member, or another site's", async () => {
    for (const id of [(await join()).id, await server.profile({ fictional: true })]) {
      const path = `${base}/fictional-profiles/${id}`;
      const answers = [
        await staff.get(path),
        await staff.put(path, { ...NOOR, version: 0 }),
        await staff.put(`${path}/retired`, { retired: true }),
        await staff.post(`${path}/photos`, await aPicture()),
      ];
      expect(answers.map(({ status }) => status)).toEqual([404, 404, 404, 404]);
    }
  });

  test('has photos that staff add, order and delete', async () => {
    const path = `/fictional-profiles/${(await create()).body.id}`;
    await staff.post(`${base}${path}/photos`, await aPicture());
    await staff.post(`${base}${path}/photos`, await aPicture());
    const [first, second] = (await read(path)).photos;
    await staff.put(`${base}${path}/photos/${second.id}/main`);
    expect((await read('/fictional-profiles')).rows[0].photo).toBe(second.thumb_filename);
    expect((await staff.get(`${base}/media/${first.filename}`)).status).toBe(200);

    await staff.delete(`${base}${path}/photos/${first.id}`);
    await server.runJobs();
    expect((await staff.get(`${base}/media/${first.filename}`)).status).toBe(404);
  });
});

describe('the inbox', () => {
  const write = async (from, to) =>
    (await from.post(`/api/members/${to}/messages`, { text: 'Hello' })).body.message;
  const answer = ({ conversation, id }, by = staff) =>
    by.post(`${base}/inbox/${conversation}/answers`, { text: 'Hi!', after: id });

  async function scene(name = 'Noor') {
    const noor = (await create({ name })).body.id;
    const ann = await join({ premium: true });
    await ann.patch('/api/account', { fictional_confirmed: true });
    return { ann, noor, message: await write(ann, noor) };
  }

  async function pass(time) {
    server.passTime(time);
    await sweepUnanswered.run(server.services, {});
    staff = await aStaffMember(server, 'owner');
  }

  test('lists the oldest first with the time left, and logs a look but not the list', async () => {
    const early = await scene();
    await pass(2 * HOUR);
    const late = await scene('Sofie');
    await write(early.ann, early.noor);
    expect((await read('/inbox')).rows).toMatchObject([
      { member_id: early.ann.id, waiting: 2, minutes_left: 70 * 60 },
      { member_id: late.ann.id, waiting: 1, minutes_left: 72 * 60 },
    ]);
    await read(`/inbox/${early.message.conversation}/state`);
    expect(await logOf(early.ann)).toEqual([]);
    expect((await read(`/inbox/${early.message.conversation}`)).messages).toHaveLength(2);
    expect(await logOf(early.ann)).toHaveLength(1);
  });

  test('delivers an answer live and by labelled mail, and that stops the refund', async () => {
    const { ann, noor, message } = await scene();
    const events = server.eventsOf(ann);
    expect((await answer(message)).status).toBe(204);
    await server.until(() => events.some((event) => event.type === 'message' && event.message > message.id));
    expect((await ann.get(`/api/members/${noor}/messages`)).body.messages).toMatchObject([
      { sender: ann.id, read: true },
      { sender: noor, text: 'Hi!', read: false },
    ]);
    expect((await read('/inbox')).total).toBe(0);

    await pass(HOUR);
    await sweepAgenda.run(server.services, {});
    expect((await server.mailTo(ann.email))[0].text).toContain('Noor (Fictional)');
    await pass(72 * HOUR);
    expect(await creditsOf(ann)).toBe(8);
  });

  test('returns the credits after 72 hours despite a late answer, and says so in one mail', async () => {
    const { ann, noor } = await scene();
    const second = await write(ann, noor);
    server.passTime(73 * HOUR);
    expect((await answer(second, await aStaffMember(server, 'chat'))).status).toBe(204);
    await pass(0);
    expect(await creditsOf(ann)).toBe(10);
    const mails = (await server.mailTo(ann.email)).filter(
      ({ subject }) => subject === 'Your credits were returned',
    );
    expect(mails.map(({ text }) => text)).toEqual([expect.stringMatching(/Noor \(Fictional\) .* 4 credits/)]);
  });

  test('shows who else has a conversation open, and sends only one of two answers', async () => {
    const { message } = await scene();
    const colleague = await aStaffMember(server, 'chat');
    await colleague.get(`${base}/inbox/${message.conversation}`);
    expect((await read('/inbox')).rows[0].open_by).toEqual(['The chat']);
    const answers = await Promise.all([answer(message), answer(message, colleague)]);
    expect(answers.map(({ status }) => status).sort()).toEqual([204, 409]);
  });

  test('allows three messages in a row and no more', async () => {
    const { conversation } = (await scene()).message;
    const statuses = [];
    while (statuses.length < 4) {
      const id = (await read(`/inbox/${conversation}/state`)).last_message;
      statuses.push((await answer({ conversation, id })).status);
    }
    expect(statuses).toEqual([204, 204, 204, 409]);
  });

  test("holds no conversation between real members, nor another site's", async () => {
    const between = await write(await join(), (await join()).id);
    expect((await staff.get(`${base}/inbox/${between.conversation}`)).status).toBe(404);
    expect((await answer(between)).status).toBe(404);
    expect((await read('/inbox?show=all')).total).toBe(0);

    const { message } = await scene();
    base = `/api/admin/sites/${server.site.id}`;
    expect((await answer(message)).status).toBe(404);
  });

  test.each([
    ['blocked', ({ ann, noor }) => ann.put(`/api/blocks/${noor}`)],
    ['hides_fictional', ({ ann }) => ann.patch('/api/account', { hide_fictional: true })],
    [
      'chat_deleted',
      ({ ann, message }) => ann.delete('/api/chat.php', { conversation: message.conversation }),
    ],
    ['member_hidden', ({ ann }) => change(ann.id, { invisible: true })],
    ['member_hidden', ({ ann }) => change(ann.id, { status: 'banned' })],
    ['unconfirmed', ({ ann }) => change(ann.id, { status: 'disabled' })],
    ['not_found', ({ ann }) => change(ann.id, { status: 'deleting' })],
  ])('refuses an answer with %s', async (error, happen) => {
    const played = await scene();
    await happen(played);
    expect((await answer(played.message)).body.error).toBe(error);
    expect((await read('/inbox')).total).toBe(0);
  });

  test('returns what waits on a retired profile, which keeps its label in the chat', async () => {
    const { ann, noor, message } = await scene();
    await staff.put(`${base}/fictional-profiles/${noor}/retired`, { retired: true });
    expect((await answer(message)).body.error).toBe('profile_hidden');
    await pass(0);
    expect(await creditsOf(ann)).toBe(10);
    expect((await ann.get(`/api/members/${noor}/messages`)).body).toMatchObject({
      profile: { name: 'Noor', fictional: true },
      obstacle: 'partner_unavailable',
    });
    expect((await (await join()).get(`/api/members/${noor}`)).status).toBe(404);
  });

  test('shows a sent photo, and logs the look at the sharp one', async () => {
    const { ann, noor, message } = await scene();
    await ann.post(`/api/members/${noor}/messages/photo`, await aPicture());
    const { url, blurred_url } = (await read(`/inbox/${message.conversation}`)).messages[1].attachment;
    for (const address of [blurred_url, url])
      expect((await staff.get(address)).headers['content-type']).toBe('image/webp');
    expect(await logOf(ann)).toHaveLength(2);
  });
});

describe('a mailing', () => {
  const NEWS = {
    type: 'news',
    language: 'en',
    subject: 'Gifts',
    text: '<b>Twelve</b>\r\n\r\nof them.',
    button: 'Look',
    link: '/chats',
  };
  const draft = async (fields = {}) =>
    `/mailings/${(await staff.post(`${base}/mailings`, { ...NEWS, ...fields })).body.id}`;
  const send = (path, version = 0) => staff.post(`${base}${path}/send`, { version });
  const copiesOf = async ({ email }) =>
    (await server.mailTo(email)).filter(({ subject }) => subject === 'Gifts').length;

  async function reader(type = 'news', fields = {}) {
    const member = await join(fields);
    await member.put(`/api/notifications/${type}/email`, { enabled: true });
    return member;
  }

  async function deliver() {
    await server.runJobs();
    server.passTime(HOUR);
    await sweepAgenda.run(server.services, {});
    await server.runJobs();
    await advanceMailings.run(server.services, {});
  }

  test('goes once, and only to those of its site and language who opted in to its kind', async () => {
    const [ann, dutch] = [await reader(), await reader()];
    await server.services.db.update(accounts).set({ language: 'nl' }).where(eq(accounts.id, dutch.id));
    const abroad = await server.member();
    await abroad.put('/api/notifications/news/email', { enabled: true });
    const others = [
      dutch,
      abroad,
      await join(),
      await reader('promotions'),
      await reader('news', { status: 'disabled' }),
    ];
    const path = await draft();
    expect((await read(path)).recipients).toBe(1);
    expect((await read('/mailings/audience')).audience).toEqual([
      { language: 'en', news: 1, promotions: 1 },
      { language: 'nl', news: 1, promotions: 0 },
    ]);

    expect((await Promise.all([send(path), send(path)])).map(({ status }) => status).sort()).toEqual([
      204, 409,
    ]);
    await deliver();
    await deliver();
    expect(await copiesOf(ann)).toBe(1);
    for (const other of others) expect(await copiesOf(other)).toBe(0);
    expect(await read(path)).toMatchObject({ status: 'sent', sent: 1 });
    expect((await staff.delete(base + path)).status).toBe(409);
  });

  test('goes on in batches from where it was, and can be stopped', async () => {
    const { db, clock } = server.services;
    const ids = [];
    while (ids.length < BATCH_SIZE + 2) ids.push(await server.profile({}, site));
    const account = {
      siteId: site.id,
      passwordHash: '',
      status: 'active',
      language: 'en',
      createdAt: clock.now(),
    };
    await db.insert(accounts).values(ids.map((id) => ({ ...account, id, email: `${id}@example.com` })));
    const consent = { type: 'news', channel: 'email', enabled: true, changedAt: clock.now() };
    await db.insert(notificationSwitches).values(ids.map((accountId) => ({ ...consent, accountId })));
    const path = await draft();
    const queued = () => db.$count(agenda, eq(agenda.topic, `campaign-${path.split('/').at(-1)}`));

    await send(path);
    await server.runJobs();
    await advanceMailings.run(server.services, {});
    expect(await queued()).toBe(BATCH_SIZE);
    await db.delete(agenda).where(eq(agenda.accountId, ids[0]));
    await advanceMailings.run(server.services, {});
    expect(await queued()).toBe(BATCH_SIZE);
    expect(await read(path)).toMatchObject({ status: 'sending', sent: 1, recipients: BATCH_SIZE + 2 });

    await staff.post(`${base}${path}/stop`);
    await advanceMailings.run(server.services, {});
    expect(await queued()).toBe(0);
    expect(await read(path)).toMatchObject({ status: 'stopped', sent: 1 });
  });

  test('is not sent after an edit that the sender has not seen', async () => {
    await reader();
    const path = await draft();
    await staff.put(base + path, { ...NEWS, subject: 'Other', version: 0 });
    expect((await send(path)).body.error).toBe('changed_meanwhile');
    expect((await staff.get(`/api/admin/sites/${server.site.id}${path}`)).status).toBe(404);
  });

  test('links only to its own site', async () => {
    expect((await read(await draft({ link: ` ${site.origin}/credits?a=1 ` }))).link).toBe('/credits?a=1');
    for (const link of [
      'https://other.example/',
      '//other.example',
      '/\\other.example',
      'mailto:a@b.example',
      '',
    ]) {
      expect((await staff.post(`${base}/mailings`, { ...NEWS, link })).body.fields).toHaveProperty('link');
    }
  });

  test('keeps its text as text and labels fictional profiles, in the preview and in a test', async () => {
    await create();
    const path = await draft({
      subject: 'Meet NOOR',
      text: '<b>Noor</b> of Noorwegen, or Noor (Fictional).',
    });
    expect(await read(`${path}/preview`)).toContain(
      '&#60;b&#62;Noor (Fictional)&#60;/b&#62; of Noorwegen, or Noor (Fictional).',
    );
    await staff.post(`${base}${path}/tests`);
    expect((await server.mailTo(staff.email)).map(({ subject }) => subject)).toEqual([
      '[Test] Meet NOOR (Fictional)',
    ]);
  });
});
