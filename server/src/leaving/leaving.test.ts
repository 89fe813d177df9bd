import { eq, getTableName } from 'drizzle-orm';
import { strFromU8, unzipSync } from 'fflate';
import sharp from 'sharp';
import { loadMember } from '../accounts/member';
import { logins } from '../accounts/tables';
import { DAY, HOUR, SECOND } from '../base/clock';
import { addCompany } from '../companies/company';
import { spendCredits } from '../credits/ledger';
import { ledger } from '../credits/tables';
import { findOrder } from '../payments/orders';
import { settleSale } from '../payments/settlement';
import { strayPayments } from '../payments/tables';
import { pushSubscriptions } from '../push/tables';
import { reports } from '../reports/tables';
import { PASSWORD, testServer } from '../testing';
import { eraseMemberNow } from '../testing/erasure';
import { storedFiles, tablesAboutMembers, tracesOf } from '../testing/traces';
import { eraseDeletedMembers } from './erase';

/** No domain has it, and its rows go with their photos. */
const DEMO_ONLY = 'demo_portraits';

const server = testServer({
  env: { VEROTEL_URL: 'https://verotel.example', VEROTEL_SHOP_ID: '1234', VEROTEL_SIGNATURE_KEY: 'secret' },
});

beforeAll(async () => {
  server.site = await server.addSite({ visible_profile_notes: true });
});

async function ok(request) {
  const { status, body } = await request;
  if (status >= 300) throw new Error(`${status} ${JSON.stringify(body)}`);
  return body;
}

const leave = (member) => ok(member.post('/api/account/deletion', { reason: 'break' }));
const logIn = ({ email }) => server.visitor().post('/api/user.php', { email, password: PASSWORD });
const restore = (token, headers?) => server.visitor().post('/api/reactivate', { token }, headers);
const sweep = (services = server.services) => eraseDeletedMembers.run(services, {});
const statusOf = async ({ id }) => (await loadMember(server.services.db, id)).profile.status;
const stakesOf = (member) => ok(member.get('/api/account/deletion'));
const write = (from, to, text) =>
  ok(from.post(`/api/members/${to.id}/messages`, { text }, { 'idempotency-key': `key-${text.length}` }));

async function linkOf({ email }) {
  const [{ text }] = await server.mailTo(email);
  return /\/reactivate\?token=([\w-]+)/.exec(text)[1];
}

async function upload(member, path = '/api/photos') {
  const picture = sharp({ create: { width: 600, height: 800, channels: 3, background: 'teal' } });
  const form = new FormData();
  form.set('photo', new Blob([await picture.jpeg().toBuffer()]), 'photo.jpg');
  return ok(member.post(path, form));
}

async function order(member, more = {}) {
  const { id } = (await ok(member.get('/api/bundles'))).bundles.find(({ credits }) => credits === 25);
  const { body } = await member.post('/api/orders', { bundle: id, method: 'card', ...more });
  return body.order ?? body;
}

async function pay({ id, amount, currency }) {
  await settleSale(server.services, await findOrder(server.services.db, id), {
    saleId: id,
    amount,
    currency,
  });
  return findOrder(server.services.db, id);
}

describe('deleting', () => {
  test('needs a reason', async () => {
    const member = await server.member();
    expect((await member.post('/api/account/deletion', {})).body.fields).toHaveProperty('reason');
    expect(await statusOf(member)).toBe('active');
  });

  test('ends every login, stream and push subscription at once', async () => {
    const { db, streams } = server.services;
    const member = await server.member();
    const phone = server.visitor();
    await phone.post('/api/user.php', { email: member.email, password: PASSWORD });
    const own = await db.select().from(logins).where(eq(logins.accountId, member.id));
    const ended = [];
    for (const { id } of own)
      streams.add(member.id, { login: id, send: jest.fn(), end: () => ended.push(id) });
    await db.insert(pushSubscriptions).values({ loginId: own[1].id, endpoint: 'e', p256dh: 'p', auth: 'a' });

    await leave(member);

    await server.until(() => ended.length === 2);
    expect((await phone.get('/api/user.php')).body.error).toBe('authentication_required');
    expect(await db.$count(pushSubscriptions)).toBe(0);
  });

  test('hides the profile everywhere, and leaves partners a row without a name', async () => {
    const member = await server.member({ name: 'Vanishing', publicPages: true });
    const [partner, admirer] = [await server.member(), await server.member()];
    await write(member, partner, 'Hello');
    await ok(member.put(`/api/likes/${admirer.id}`));
    await ok(admirer.put(`/api/likes/${member.id}`));
    await leave(member);

    for (const viewer of [partner, admirer, server.visitor()]) {
      expect((await viewer.get(`/api/members/${member.id}`)).status).toBe(404);
      for (const path of ['members', 'likes.php', 'chats.php', 'swipes', `members/${member.id}/messages`]) {
        expect(JSON.stringify((await viewer.get(`/api/${path}`)).body)).not.toContain('Vanishing');
      }
    }
    const [{ profile }] = (await ok(partner.get('/api/chats.php'))).chats;
    expect(profile).toMatchObject({ name: 'Deleted member', deleted: true, age: null, main_image: null });
    const { body } = await partner.post(`/api/members/${member.id}/messages`, { text: 'Still there?' });
    expect(body.error).toBe('partner_unavailable');
    expect(body.message).not.toContain('Vanishing');
  });

  test('shows the credits at stake, and the orders of which some are unspent and recent', async () => {
    const member = await server.member();
    const free = (await stakesOf(member)).credits;
    const older = await pay(await order(member));
    server.passTime(DAY);
    const newer = await pay(await order(member));
    await order(member);
    await spendCredits(server.services, member.id, free + 5, { reason: 'message', id: 'spent' });

    expect(await stakesOf(member)).toMatchObject({
      credits: 45,
      withdrawable_orders: [
        { id: newer.id, unspent_credits: 25 },
        { id: older.id, unspent_credits: 20 },
      ],
    });
    server.passTime(13 * DAY);
    expect((await stakesOf(member)).withdrawable_orders).toMatchObject([{ id: newer.id }]);
  });
});

describe('coming back', () => {
  test('the mailed link works until the last second, once, and fetching it uses nothing up', async () => {
    const member = await server.member();
    await leave(member);
    const token = await linkOf(member);
    await server.visitor().get(`/reactivate?token=${token}`);
    server.passTime(14 * DAY - SECOND);
    await sweep();
    expect(await statusOf(member)).toBe('deleting');

    const key = { 'idempotency-key': 'lost-answer' };
    expect((await ok(restore(token, key))).user.profile).toMatchObject({ id: member.id, status: 'active' });
    expect((await restore(token, key)).status).toBe(200);
    expect((await restore(token)).body.error).toBe('link_invalid');
    server.passTime(DAY);
    await sweep();
    expect(await statusOf(member)).toBe('active');
  });

  test('a login restores the account as it was, says so by mail, and ends the link', async () => {
    const member = await server.member({ status: 'disabled' });
    await leave(member);
    const token = await linkOf(member);
    await server.visitor().post('/api/user.php', { email: member.email, password: 'not-the-password' });
    expect(await statusOf(member)).toBe('deleting');

    await ok(logIn(member));
    expect(await statusOf(member)).toBe('disabled');
    expect((await server.mailTo(member.email))[0].subject).toBe('Your account is restored');
    expect((await restore(token)).body.error).toBe('link_invalid');
  });

  test('after 14 days neither works, also before the erasure has run', async () => {
    const member = await server.member();
    await leave(member);
    const token = await linkOf(member);
    server.passTime(14 * DAY);
    expect((await restore(token)).body.error).toBe('link_invalid');
    expect((await logIn(member)).body.error).toBe('login_failed');
  });
});

describe('codes', () => {
  const claim = (member) => member.post('/api/account/stay-discount');

  test('the discount for staying is personal, is given once, and lowers one order', async () => {
    const company = {
      name: 'Hearth',
      address: '1 Quay',
      city: 'Delft',
      country: 'NL',
      registrationNumber: '1',
    };
    const site = await server.addSite({
      company_id: await addCompany(server.services, { ...company, deleteDiscount: 30 }),
    });
    const [member, other] = [await server.member({}, site), await server.member({}, site)];
    await pay(await order(member));
    expect((await stakesOf(member)).discount).toBe(30);

    const [{ code }, again] = await Promise.all([ok(claim(member)), ok(claim(member))]);
    expect(again.code).toBe(code);
    expect((await ok(member.get('/api/bundles'))).offers).toMatchObject([{ code, percentage: 30 }]);
    expect((await order(other, { code })).error).toBe('code_not_found');
    const placed = await order(member, { code: ` ${code.toLowerCase()} ` });
    expect(placed.discount).toBe(Math.round((placed.amount + placed.discount) * 0.3));
    expect((await pay(placed)).credits).toBe(25);

    expect((await order(member, { code })).error).toBe('code_used');
    expect((await ok(member.get('/api/bundles'))).offers).toEqual([]);
    expect((await stakesOf(member)).discount).toBe(0);
    expect((await claim(member)).body.error).toBe('offer_unavailable');
  });

  test('there is none where the company offers none', async () => {
    expect((await claim(await server.member())).body.error).toBe('offer_unavailable');
  });
});

/** A member who has used every part of the site, and the texts that only they brought to it. */
async function busyMember(name) {
  const own = { about: `${name} keeps bees`, city: `${name}ville`, dateOfBirth: '1971-03-09' };
  const member = await server.member({ name, ...own });
  const partner = await server.member({ about: 'Partner’s story', dateOfBirth: '1983-11-27' });
  const [card, pest] = [await server.member(), await server.member()];
  const paid = await pay(await order(member));
  const { photo } = await upload(member);
  await ok(member.patch('/api/account', { public_pages: true }, { 'idempotency-key': 'one' }));
  await ok(member.put(`/api/likes/${partner.id}`));
  await ok(partner.put(`/api/likes/${member.id}`, undefined, { 'idempotency-key': 'one' }));
  await write(member, partner, `First words of ${name}`);
  await write(partner, member, 'A reply in confidence');
  const { message } = await upload(member, `/api/members/${partner.id}/messages/photo`);
  await write(member, partner, `The last words of ${name}`);
  await ok(member.put(`/api/swipes/${card.id}`, { choice: 'pass' }));
  await ok(member.put(`/api/blocks/${pest.id}`));
  await ok(member.put(`/api/members/${partner.id}/note`, { text: `A thought of ${name}` }));
  await ok(partner.put(`/api/members/${member.id}/note`, { text: `On ${name}, in confidence` }));
  server.passTime(HOUR);
  await server.runJobs();
  const pictures = [`/media/${photo.filename}`, `/media/${photo.thumb_filename}`, message.attachment.url];
  return { member, partner, paid, pictures, texts: [name, member.email, own.dateOfBirth] };
}

const pictureFiles = async () =>
  [...(await storedFiles(server)).keys()].filter((key) => key.endsWith('.webp'));

describe('erasing', () => {
  beforeEach(async () => {
    server.passTime(14 * DAY);
    await sweep();
  });

  test('every table that refers to a member is in the hook of a domain', async () => {
    const covered = server.services.domains.flatMap(({ personalData }) => personalData?.tables ?? []);
    const names = [...covered.map(getTableName), DEMO_ONLY];
    const tables = await tablesAboutMembers(server);
    expect(tables).toEqual(expect.arrayContaining(['accounts', 'messages', 'push_subscriptions']));
    expect(tables.filter((table) => !names.includes(table))).toEqual([]);
  });

  test('after 14 days no table or file holds anything of the member, and the books are whole', async () => {
    const before = await pictureFiles();
    const { member, partner, paid, pictures, texts } = await busyMember('Quillwort');
    await leave(member);
    await server.runJobs();
    expect(await tracesOf(server, texts)).toEqual(
      expect.arrayContaining([
        'accounts',
        'profiles',
        'messages',
        'idempotency_records',
        expect.stringMatching(/^mailbox/),
      ]),
    );
    for (const path of pictures) expect((await partner.get(path)).status).toBe(200);

    server.passTime(14 * DAY);
    await sweep();
    await server.runJobs();

    expect(await tracesOf(server, texts)).toEqual([]);
    expect(await pictureFiles()).toEqual(before);
    for (const path of [...pictures, `/api/members/${member.id}`])
      expect((await partner.get(path)).status).toBe(404);
    const { db } = server.services;
    expect(await findOrder(db, paid.id)).toEqual(paid);
    const booked = await db.select().from(ledger).where(eq(ledger.accountId, member.id));
    expect(booked.map(({ reason }) => reason)).toEqual(expect.arrayContaining(['order', 'erasure']));
    expect(booked.reduce((sum, { amount }) => sum + amount, 0)).toBe(0);

    expect(await ok(partner.get('/api/chats.php'))).toMatchObject({
      chats: [{ profile: { name: 'Deleted member' }, last_message: { text: '' } }],
      unread_messages: 0,
    });
    const { messages } = await ok(partner.get(`/api/members/${member.id}/messages`));
    expect(messages).toMatchObject([{ text: 'A reply in confidence' }]);

    const form = { email: member.email, name: 'Quillwort', password: PASSWORD, date_of_birth: '1990-01-01' };
    expect((await ok(server.visitor().post('/api/signup', form))).user.profile.id).not.toBe(member.id);
  });

  test("takes a photo's uncropped copy too", async () => {
    const before = await pictureFiles();
    const member = await server.member();
    const path = `/api/photos/${(await upload(member)).photo.id}/crop`;
    await ok(member.put(path, { crop: { x: 0, y: 0, width: 50, height: 50 } }));
    const { filename } = await ok(member.get(path));
    await leave(member);
    await server.runJobs();
    expect(await pictureFiles()).toContainEqual(expect.stringContaining(filename));

    server.passTime(14 * DAY);
    await sweep();
    expect(await pictureFiles()).toEqual(before);
  });

  test('an erasure that fails halfway holds up nobody, and the next run finishes it', async () => {
    const { member, texts } = await busyMember('Sundew');
    const other = await server.member();
    await leave(member);
    await leave(other);
    server.passTime(14 * DAY);
    const { storage, log } = server.services;
    const remove = (key) => (key.includes('thumb') ? Promise.reject(new Error('Disk')) : storage.remove(key));
    await sweep({ ...server.services, storage: { ...storage, remove }, log: { ...log, error: jest.fn() } });
    expect([await statusOf(member), await statusOf(other)]).toEqual(['deleting', 'erased']);

    await Promise.all([sweep(), sweep()]);
    await eraseMemberNow(server.services, member.id);
    expect(await tracesOf(server, texts)).toEqual([]);
  });

  test('staff can erase at once, which keeps only the evidence of open reports', async () => {
    const { member, partner, texts } = await busyMember('Teasel');
    await ok(partner.post(`/api/members/${member.id}/reports`, { reason: 'harassment' }));
    await eraseMemberNow(server.services, member.id);
    await server.runJobs();

    expect(await tracesOf(server, texts)).toEqual(['reports']);
    expect((await pictureFiles()).filter((key) => key.includes('/evidence/'))).toHaveLength(2);
    expect((await member.get('/api/user.php')).status).toBe(403);
  });

  test('a closed report keeps nothing of either side', async () => {
    const { member, partner, texts } = await busyMember('Yarrow');
    await ok(
      partner.post(`/api/members/${member.id}/reports`, { reason: 'other', details: 'Yarrow is rude' }),
    );
    await ok(member.post(`/api/members/${partner.id}/reports`, { reason: 'other', details: 'Says Yarrow' }));
    const decidedAt = server.services.clock.now();
    await server.services.db.update(reports).set({ status: 'dismissed', decidedAt });
    await eraseMemberNow(server.services, member.id);
    expect(await tracesOf(server, texts)).toEqual([]);
  });

  test('a conversation goes with the second of its members', async () => {
    const [one, other] = [await server.member(), await server.member()];
    const { message } = await write(one, other, 'Hello');
    await eraseMemberNow(server.services, one.id);
    await eraseMemberNow(server.services, other.id);
    const left = await server.services.db.$client.query('select from conversations where id = $1', [
      message.conversation,
    ]);
    expect(left.rows).toEqual([]);
  });

  test('money for an erased account goes to staff', async () => {
    const member = await server.member();
    const placed = await order(member);
    await eraseMemberNow(server.services, member.id);
    expect((await pay(placed)).completedAt).toBeNull();
    expect(await server.services.db.$count(strayPayments, eq(strayPayments.orderId, placed.id))).toBe(1);
  });
});

describe('the download', () => {
  test('holds the member’s data and photos, and no secret or private thing of another', async () => {
    const { member, partner, paid, pictures } = await busyMember('Campion');
    const { headers, bytes } = await member.get('/api/account/data');
    expect(headers).toMatchObject({ 'content-type': 'application/zip', 'cache-control': 'no-store' });
    const files = unzipSync(bytes);
    const names = Object.keys(files).filter((name) => name.endsWith('.json'));
    const read = (name) => JSON.parse(strFromU8(files[name]));

    expect(read('account.json').email).toBe(member.email);
    expect(read('profile.json')).toMatchObject({ about: 'Campion keeps bees', date_of_birth: '1971-03-09' });
    expect(read('likes.json')).toMatchObject([{ name: partner.name }]);
    expect(read('orders.json')).toMatchObject([{ id: paid.id }]);
    const { sent } = read(names.find((name) => name.startsWith('chats/')));
    expect(sent).toMatchObject([
      { text: 'First words of Campion' },
      {},
      { text: 'The last words of Campion' },
    ]);
    expect(Buffer.from(files[sent[1].photo])).toEqual((await member.get(pictures[2])).bytes);
    expect(Buffer.from(files[read('photos.json')[0].file])).toEqual((await member.get(pictures[0])).bytes);

    const everything = JSON.stringify(names.map(read));
    for (const hidden of [partner.email, '1983-11-27', 'in confidence', 'argon2', '_hash']) {
      expect(everything).not.toContain(hidden);
    }
  });

  test('is for members, a few times an hour', async () => {
    expect((await server.visitor().get('/api/account/data')).status).toBe(403);
    const member = await server.member();
    const statuses = [];
    for (let turn = 0; turn < 6; turn++) statuses.push((await member.get('/api/account/data')).status);
    expect(statuses).toEqual([200, 200, 200, 200, 200, 429]);
  });
});
