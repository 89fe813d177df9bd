import { eq } from 'drizzle-orm';
import { unzipSync } from 'fflate';
import sharp from 'sharp';
import { accounts } from '../accounts/tables';
import { DAY } from '../base/clock';
import { auditLog, staff as staffTable } from '../office/tables';
import { findOrder } from '../payments/orders';
import { settleSale } from '../payments/settlement';
import { aStaffMember, testServer } from '../testing';
import { eraseMemberNow } from '../testing/erasure';
import { PASSWORD } from '../testing/test-server';
import { endSuspensions } from './bars';
import { sweepNotices } from './personal-data';

const server = testServer({
  env: { VEROTEL_URL: 'https://verotel.example', VEROTEL_SHOP_ID: '1234', VEROTEL_SIGNATURE_KEY: 'secret' },
});

/** A site of its own, with two members and a moderator. */
async function scene(settings) {
  const site = await server.addSite({ signup_credits: 100, ...settings });
  const staff = await aStaffMember(server, 'moderator', [site]);
  const base = `/api/admin/sites/${site.id}`;
  const office = {
    get: (path) => staff.get(base + path),
    post: (path, body) => staff.post(base + path, body),
    put: (path, body) => staff.put(base + path, body),
  };
  const queue = async (query = '') => (await office.get(`/cases${query}`)).body.rows;
  return {
    site,
    office,
    queue,
    ann: await server.member({}, site),
    bob: await server.member({ premium: true, about: 'Buy my socks' }, site),
    visitor: server.visitor(site),
    open: async ({ kind, id }) => (await office.get(`/cases/${kind}/${id}`)).body,
    decide: ({ id }, measure = null) => office.post(`/reports/${id}/decision`, { measure }),
    sanction: ({ id }, measure) => office.post('/sanctions', { member: id, reason: 'scam', ...measure }),
  };
}

const report = (from, { id }, body) => from.post(`/api/members/${id}/reports`, { reason: 'scam', ...body });
const write = async (from, { id }, text) =>
  (await from.post(`/api/members/${id}/messages`, { text })).body.message;
const view = (member, { id }) => member.get(`/api/members/${id}`);
const logIn = (client, { email }) => client.post('/api/user.php', { email, password: PASSWORD });
const newestMail = async ({ email }) => (await server.mailTo(email))[0];
const tokenOf = async (member) => /\/appeal\?token=(\S+)/.exec((await newestMail(member)).text)[1];

async function upload(member) {
  const picture = sharp({ create: { width: 300, height: 400, channels: 3, background: 'teal' } });
  const form = new FormData();
  form.set('photo', new Blob([await picture.jpeg().toBuffer()]), 'photo.jpg');
  return (await member.post('/api/photos', form)).body.photo;
}

async function appeal(visitor, member, text = 'It was a joke') {
  const token = await tokenOf(member);
  const [{ id }] = (await visitor.post('/api/decisions', { token })).body.sanctions;
  return visitor.post('/api/decisions/appeal', { token, sanction: id, text });
}

const NOTICE = {
  reason: 'scam',
  location: 'somewhere',
  details: 'Visit evil.example',
  name: 'Nora',
  email: ' Nora@Example.com ',
  good_faith: true,
};

test('one queue holds every kind, most urgent first, and nothing of another site', async () => {
  const { ann, bob, visitor, queue, sanction, office } = await scene();
  const photo = await upload(ann);
  await sanction(bob, { kind: 'warning' });
  const { id: appealed } = (await appeal(visitor, bob)).body;
  await report(ann, bob);
  server.passTime(1000);
  await visitor.post('/api/complaints', { ...NOTICE, email: 'first@example.com' });
  await visitor.post('/api/complaints', { ...NOTICE, reason: 'minor', name: '', email: '' });

  const rows = await queue();
  expect(rows.map(({ kind, urgent }) => (urgent ? `urgent ${kind}` : kind))).toEqual([
    'urgent notice',
    'report',
    'notice',
    'appeal',
    'photo',
  ]);
  expect(await queue('?kind=photo')).toMatchObject([{ id: photo.id, member: ann.name, member_id: ann.id }]);
  expect((await office.get('/cases?format=csv')).status).toBe(200);

  const other = await scene();
  expect(await other.queue()).toEqual([]);
  const refused = [
    ...rows.map(({ kind, id }) => other.office.get(`/cases/${kind}/${id}`)),
    other.decide(rows[1]),
    other.sanction(bob, { kind: 'ban' }),
    other.office.put(`/reports/${rows[0].id}/member`, { member: other.ann.name }),
    other.office.post(`/photos/${photo.id}/decision`, { measure: null, version: '' }),
    other.office.post(`/sanctions/${appealed}/lift`, {}),
    other.office.post(`/sanctions/${appealed}/appeal-decision`, { outcome: 'granted' }),
  ];
  for (const { status } of await Promise.all(refused)) expect(status).toBe(404);
  expect((await other.visitor.post('/api/decisions', { token: await tokenOf(bob) })).status).toBe(400);
});

test('each look at private messages is logged, and dismissing clears and unhides', async () => {
  const { ann, bob, queue, open, decide } = await scene();
  await write(bob, ann, 'Between us');
  await report(ann, bob, { reason: 'minor' });
  const [row] = await queue();
  await open(row);
  expect(await open(row)).toMatchObject({
    member: { hidden: true, reports: 1 },
    evidence: { messages: [{ text: 'Between us', by_member: true }] },
  });
  expect(await server.services.db.$count(auditLog, eq(auditLog.subject, bob.id))).toBe(2);

  await decide(row);
  expect((await view(ann, bob)).status).toBe(200);
  expect((await report(ann, bob, { reason: 'minor' })).body.hidden).toBe(false);
  expect(await queue('?status=decided')).toMatchObject([{ id: row.id, status: 'cleared' }]);
});

test('of two decisions at once, one counts', async () => {
  const { ann, bob, queue, decide, office } = await scene();
  await report(ann, bob);
  const [row] = await queue();
  const replies = await Promise.all([1, 2].map(() => decide(row, { kind: 'warning', reason: 'scam' })));
  expect(replies.map(({ status }) => status).sort()).toEqual([204, 409]);
  expect((await office.get('/sanctions')).body.total).toBe(1);
  expect(await server.mailTo(bob.email)).toHaveLength(1);
});

test('an unfit measure is refused, and leaves the case open', async () => {
  const { ann, bob, queue, decide } = await scene();
  const foreign = await upload(ann);
  await report(ann, bob);
  const [row] = await queue();
  const refusalOf = async (measure) => (await decide(row, { reason: 'scam', ...measure })).body;
  expect((await refusalOf({ kind: 'suspension', days: 0 })).fields).toHaveProperty('days');
  expect((await refusalOf({ kind: 'ban', reason: 'other' })).fields).toHaveProperty('note');
  expect((await refusalOf({ kind: 'removal' })).fields).toHaveProperty('remove');
  expect((await refusalOf({ kind: 'removal', remove: [{ kind: 'photo', id: foreign.id }] })).error).toBe(
    'content_gone',
  );
  expect((await queue())[0]).toEqual(row);
});

test('a removal outlasts a dismissed report, and a granted appeal brings all of it back', async () => {
  const { ann, bob, visitor, queue, decide, office } = await scene();
  const [first, second] = [await upload(bob), await upload(bob)];
  const message = await write(bob, ann, 'Rude');
  const shown = async () => {
    const { about, photos } = (await view(ann, bob)).body.profile;
    const [{ text }] = (await ann.get(`/api/members/${bob.id}/messages`)).body.messages;
    return [about, photos.map(({ id }) => id), text];
  };
  await report(ann, bob, { message: message.id });
  const remove = [
    { kind: 'about', id: bob.id },
    { kind: 'photo', id: first.id },
  ];
  await decide((await queue())[0], { kind: 'removal', reason: 'scam', remove });
  await report(ann, bob, { message: message.id });
  await decide((await queue())[0]);
  expect(await shown()).toEqual(['', [second.id], '']);
  expect((await bob.get('/api/photos')).body.photos[1]).toMatchObject({ id: first.id, review: 'removed' });

  const { id } = (await appeal(visitor, bob)).body;
  await office.post(`/sanctions/${id}/appeal-decision`, { outcome: 'granted' });
  expect(await shown()).toEqual(['Buy my socks', [second.id, first.id], 'Rude']);
  expect((await newestMail(bob)).subject).toBe('We withdrew our decision');
});

test('a ban ends logins and streams, hides the profile, says so at login, and is mailed in their language', async () => {
  const { ann, bob, visitor, sanction } = await scene();
  await server.services.db.update(accounts).set({ language: 'nl' }).where(eq(accounts.id, bob.id));
  const photo = await upload(bob);
  await bob.put(`/api/likes/${ann.id}`);
  await write(bob, ann, 'Hi');
  const [{ id: login }] = (await bob.get('/api/logins')).body.logins;
  const ended = new Promise((end) =>
    server.services.streams.add(bob.id, { login, send: () => undefined, end }),
  );

  await sanction(bob, { kind: 'ban', note: '<b>Socks</b>' });
  await ended;
  expect((await bob.get('/api/user.php')).status).toBe(403);
  expect((await logIn(visitor, bob)).body.error).toBe('banned');
  expect((await visitor.post('/api/user.php', { email: bob.email, password: 'a guess' })).body.error).toBe(
    'login_failed',
  );
  expect((await view(ann, bob)).status).toBe(404);
  for (const path of ['/api/members', '/api/swipes', '/api/likes.php']) {
    expect(JSON.stringify((await ann.get(path)).body)).not.toContain(`"${bob.name}"`);
  }
  expect((await ann.post(`/api/members/${bob.id}/messages`, { text: 'Hi' })).body.error).toBe(
    'partner_unavailable',
  );

  const mail = await newestMail(bob);
  expect(mail.text).toContain('Reden: oplichting');
  expect(mail.html).toContain('&#60;b&#62;Socks');
  expect((await ann.get(`/media/${photo.filename}`)).status).toBe(404);
});

test('a banned address cannot join again, also after erasure, and on that site only', async () => {
  const { ann, bob, visitor, sanction } = await scene();
  await sanction(bob, { kind: 'ban' });
  await eraseMemberNow(server.services, bob.id);
  const form = {
    name: 'Back again',
    password: PASSWORD,
    date_of_birth: '1990-01-01',
    gender: 'male',
    looking_for: 'everyone',
  };
  for (const email of [bob.email.toUpperCase(), bob.email.replace('@', '+new@')]) {
    expect((await visitor.post('/api/signup', { ...form, email })).body.fields).toEqual({
      email: 'This e-mail address cannot be used on this website.',
    });
  }
  expect((await visitor.post('/api/signup', { ...form, email: `x${ann.email}` })).status).toBe(200);
  expect((await server.visitor().post('/api/signup', { ...form, email: bob.email })).status).toBe(200);
});

test('a change of address that was under way is no way out of a ban', async () => {
  const { bob, visitor, sanction } = await scene();
  const email = 'elsewhere@example.com';
  await bob.post('/api/mail-change', { email, password: PASSWORD });
  const [, token] = /token=(\S+)/.exec((await newestMail({ email })).text);
  await sanction(bob, { kind: 'ban' });
  expect((await visitor.post('/api/mail-change/do', { token })).body.error).toBe('link_invalid');
});

test('a suspension ends by itself, at the sweep or at a login before it', async () => {
  const { ann, bob, visitor, sanction, site } = await scene();
  const eve = await server.member({}, site);
  for (const member of [bob, eve]) await sanction(member, { kind: 'suspension', days: 3 });
  server.passTime(3 * DAY - 1);
  await endSuspensions.run(server.services, {});
  expect((await logIn(visitor, bob)).body.message).toMatch(/suspended until \d+ June 2026/);
  expect((await view(ann, eve)).status).toBe(404);

  server.passTime(1);
  expect((await logIn(visitor, bob)).status).toBe(200);
  expect((await view(ann, bob)).status).toBe(200);
  await endSuspensions.run(server.services, {});
  expect((await view(ann, eve)).status).toBe(200);
});

test('the mailed link allows one appeal and a download, and lifting lets the member back in', async () => {
  const { ann, bob, visitor, sanction, office, queue, open } = await scene();
  await sanction(bob, { kind: 'ban' });
  await sanction(ann, { kind: 'warning' });
  expect((await appeal(visitor, bob, ' ')).body.fields).toHaveProperty('text');
  const { id } = (await appeal(visitor, bob)).body;
  expect((await appeal(visitor, bob)).body.error).toBe('appeal_closed');
  expect((await open((await queue())[0])).statements).toMatchObject([
    { from: bob.name, text: 'It was a joke' },
  ]);

  const token = await tokenOf(bob);
  expect(
    (await visitor.post('/api/decisions/appeal', { token, sanction: id + 1, text: 'Hers' })).status,
  ).toBe(409);
  const { bytes } = await visitor.post('/api/decisions/data', { token });
  expect(Buffer.from(unzipSync(bytes)['decisions.json']).toString()).toContain('It was a joke');
  expect((await visitor.get('/api/user.php')).status).toBe(403);

  const uphold = (note) => office.post(`/sanctions/${id}/appeal-decision`, { outcome: 'upheld', note });
  expect([
    (await uphold('')).status,
    (await uphold('Not funny')).status,
    (await uphold('Again')).status,
  ]).toEqual([422, 204, 409]);
  expect((await newestMail(bob)).text).toContain('Not funny');
  expect((await logIn(visitor, bob)).status).toBe(403);
  await office.post(`/sanctions/${id}/lift`, {});
  expect((await logIn(visitor, bob)).status).toBe(200);
  expect((await view(ann, bob)).status).toBe(200);
});

test('a moderator upholds their own sanction only if no colleague is around', async () => {
  const { site, ann, bob, visitor, sanction, office } = await scene();
  const loggedIn = async (role, where) => {
    const person = await aStaffMember(server, role, [where]);
    const { db, clock } = server.services;
    await db.update(staffTable).set({ loggedInAt: clock.now() }).where(eq(staffTable.id, person.id));
    return person;
  };
  const appealOf = async (member) => {
    await sanction(member, { kind: 'warning' });
    return `/sanctions/${(await appeal(visitor, member)).body.id}/appeal-decision`;
  };
  const [first, second] = [await appealOf(ann), await appealOf(bob)];
  const upheld = { outcome: 'upheld', note: 'It stands' };

  await aStaffMember(server, 'moderator', [site]);
  await loggedIn('finance', site);
  await loggedIn('moderator', await server.addSite());
  expect((await office.post(first, upheld)).status).toBe(204);

  const colleague = await loggedIn('moderator', site);
  expect((await office.post(second, upheld)).body.error).toBe('own_decision');
  expect((await colleague.post(`/api/admin/sites/${site.id}${second}`, upheld)).status).toBe(204);
});

test('a banned member withdraws from their own order by the mailed link', async () => {
  const { ann, bob, visitor, sanction } = await scene();
  const [bundle] = (await bob.get('/api/bundles')).body.bundles;
  const { id } = (await bob.post('/api/orders', { bundle: bundle.id, method: 'card' })).body.order;
  const order = await findOrder(server.services.db, id);
  await settleSale(server.services, order, { saleId: id, amount: order.amount, currency: order.currency });
  await server.runJobs();
  for (const member of [ann, bob]) await sanction(member, { kind: 'ban' });

  const token = await tokenOf(bob);
  const offered = async () => (await visitor.post('/api/decisions', { token })).body.withdrawable_orders;
  expect(await offered()).toMatchObject([{ id, refund: order.amount }]);
  const withdrawal = { order: id, expected_amount: order.amount };
  const withdraw = (token) => visitor.post('/api/decisions/withdrawal', { ...withdrawal, token });
  expect((await withdraw(await tokenOf(ann))).status).toBe(404);
  expect((await withdraw(token)).status).toBe(204);
  expect(await offered()).toEqual([]);
});

test('a held photo shows only to its owner until it is approved, and again after a new crop', async () => {
  const { ann, bob, queue, open, office } = await scene({ hold_photos: true });
  const { id } = await upload(bob);
  const crop = () => bob.put(`/api/photos/${id}/crop`, { crop: { x: 0, y: 0, width: 90, height: 90 } });
  const approve = ({ version }) => office.post(`/photos/${id}/decision`, { measure: null, version });
  const unseen = { main_image: null, photos: [] };
  expect((await view(ann, bob)).body.profile).toMatchObject(unseen);
  expect((await view(bob, bob)).body.profile).toMatchObject({
    main_image: { review: 'waiting' },
    photos: [{ review: 'waiting' }],
  });

  const [row] = await queue();
  const seen = await open(row);
  await crop();
  expect((await approve(seen)).body.error).toBe('photo_changed');
  const cropped = await open(row);
  expect([(await approve(cropped)).status, (await approve(cropped)).status]).toEqual([204, 409]);
  expect((await view(ann, bob)).body.profile.main_image.id).toBe(id);
  expect(await queue()).toEqual([]);
  await crop();
  expect((await view(ann, bob)).body.profile).toMatchObject(unseen);
});

test('a notice gets a receipt and word of the outcome, and its sender is forgotten later', async () => {
  const { bob, visitor, queue, open, decide, office } = await scene();
  const nora = { email: 'nora@example.com' };
  const empty = { reason: '', location: ' ', details: '', good_faith: false };
  expect(Object.keys((await visitor.post('/api/complaints', empty)).body.fields)).toHaveLength(6);

  const { reference } = (await visitor.post('/api/complaints', NOTICE)).body;
  const receipt = await newestMail(nora);
  expect(receipt.subject).toBe(`We received your complaint (no. ${reference})`);
  expect(receipt.text).not.toContain('evil.example');
  const [row] = await queue();
  const warning = { kind: 'warning', reason: 'scam' };
  expect((await decide(row, warning)).body.error).toBe('member_unknown');
  await office.put(`/reports/${row.id}/member`, { member: bob.name.toUpperCase() });
  await decide(row, warning);
  expect((await newestMail(nora)).text).toContain('took action');
  expect((await newestMail(bob)).text).not.toContain('Nora');

  await visitor.post('/api/complaints', {
    ...NOTICE,
    location: `https://a.example/members/${bob.id}?from=x`,
  });
  const [second] = await queue();
  expect(second.member_id).toBe(bob.id);
  await decide(second);
  expect((await newestMail(nora)).text).toContain('no grounds');

  expect((await open(row)).statements).toMatchObject([{ from: 'Nora, nora@example.com' }]);
  await sweepNotices.run({ ...server.services, clock: { now: () => new Date('2027-06-01') } }, {});
  expect((await open(row)).statements).toMatchObject([{ from: 'Anonymous', text: '' }]);
});

test('an address gets at most ten receipts a day', async () => {
  const visitor = server.visitor();
  const statuses = [];
  for (let count = 0; count < 11; count++) {
    statuses.push((await visitor.post('/api/complaints', { ...NOTICE, email: 'many@example.com' })).status);
  }
  expect(statuses).toEqual([...Array(10).fill(200), 429]);
});

test('the same text to five members is flagged once, unlike a greeting or a text repeated to one', async () => {
  const { site, ann, bob, queue, open } = await scene();
  const pitch = 'Have a look at my wonderful shop';
  for (let count = 0; count < 5; count++) await write(bob, ann, pitch);
  const flags = [];
  for (let count = 0; count < 5; count++) {
    const partner = { id: await server.profile({}, site) };
    await write(bob, partner, 'Hi there!');
    await write(bob, partner, `${pitch.toUpperCase()}${'!'.repeat(count)}`);
    flags.push((await queue()).length);
  }
  expect(flags).toEqual([0, 0, 0, 1, 1]);
  expect((await open((await queue('?kind=flag'))[0])).evidence.messages).toHaveLength(9);
});
