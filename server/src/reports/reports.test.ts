import { eq } from 'drizzle-orm';
import sharp from 'sharp';
import { loadMember } from '../accounts/member';
import { DAY } from '../base/clock';
import { profiles } from '../members/tables';
import { listCases } from '../moderation/queue';
import { testServer } from '../testing';
import { eventsDuring } from '../testing/events';
import { decideReport } from './decisions';
import { evidenceFolder } from './evidence';
import { reportData, sweepEvidence } from './retention';
import { reports } from './tables';

const server = testServer();

const report = (from, id, body = {}) => from.post(`/api/members/${id}/reports`, { reason: 'scam', ...body });
const write = async (from, to, text) =>
  (await from.post(`/api/members/${to.id}/messages`, { text })).body.message;
const history = async (member, partner) =>
  (await member.get(`/api/members/${partner.id}/messages`)).body.messages;
const view = (member, owner) => member.get(`/api/members/${owner.id}`);
const staff = (site = server.site) => ({ ...server.services, site });
const filesOf = ({ siteId, id }) => server.services.storage.list(evidenceFolder(siteId, id));
const reportsOn = ({ id }) =>
  server.services.db.select().from(reports).where(eq(reports.profileId, id)).orderBy(reports.id);
const trio = async () => [
  await server.member(),
  await server.member({ premium: true }),
  await server.member(),
];

async function upload(member, path = '/api/photos') {
  const picture = sharp({ create: { width: 300, height: 400, channels: 3, background: 'teal' } });
  const form = new FormData();
  form.set('photo', new Blob([await picture.jpeg().toBuffer()]), 'photo.jpg');
  return (await member.post(path, form)).body;
}

test('a report keeps the profile as it was, and tells its owner nothing', async () => {
  const [ann, bob] = [await server.member(), await server.member({ about: 'Send me money' })];
  const { photo } = await upload(bob);
  const { bytes } = await ann.get(`/media/${photo.filename}`);
  const events = await eventsDuring(server, [bob], async () => {
    expect((await report(ann, bob.id, { details: ' <b>Asks</b> ' })).body).toEqual({
      hidden: false,
      blocked: false,
    });
  });
  expect(events).toEqual([[]]);
  await server.services.db.update(profiles).set({ about: 'Kind' }).where(eq(profiles.id, bob.id));
  await bob.delete(`/api/photos/${photo.id}`);
  await server.runJobs();

  const [stored] = await reportsOn(bob);
  expect(stored).toMatchObject({ status: 'open', urgent: false, details: '<b>Asks</b>', reporterId: ann.id });
  expect(stored.evidence.profile).toMatchObject({ name: bob.name, about: 'Send me money' });
  expect(await server.services.storage.get((await filesOf(stored))[0])).toEqual(bytes);
  expect((await view(ann, bob)).status).toBe(200);
});

test('both sides of a blocked conversation can report a message, with those around it', async () => {
  const [ann, bob] = await trio();
  const first = await write(ann, bob, 'Hello');
  const rude = await write(bob, ann, 'Something rude');
  await write(ann, bob, 'Stop that');
  await ann.put(`/api/blocks/${bob.id}`);

  expect((await report(ann, bob.id, { message: rude.id })).body.blocked).toBe(true);
  expect((await report(bob, ann.id, { message: first.id })).body.blocked).toBe(false);
  const [{ evidence, itemId }] = await reportsOn(bob);
  expect(itemId).toBe(rude.id);
  expect(evidence.messages.map(({ text }) => text)).toEqual(['Hello', 'Something rude', 'Stop that']);
});

test('foreign ids and bad input are refused, and store nothing', async () => {
  const [ann, bob, eve] = await trio();
  const abroad = await server.profile({}, await server.addSite());
  const [own, toEve] = [await write(ann, bob, 'Mine'), await write(bob, eve, 'Private')];
  const { photo } = await upload(eve);
  const attempts = [
    [abroad, {}, 404],
    [await server.profile({ privacy: true }), {}, 404],
    [ann.id, {}, 422],
    [bob.id, { message: own.id }, 404],
    [bob.id, { message: toEve.id }, 404],
    [bob.id, { photo: photo.id }, 404],
    [bob.id, { photo: photo.id, message: own.id }, 422],
    [bob.id, { reason: 'boring' }, 422],
    [bob.id, { details: 'x'.repeat(1001) }, 422],
  ];
  for (const [id, body, status] of attempts) expect((await report(ann, id, body)).status).toBe(status);
  expect((await report(server.visitor(), bob.id)).body.error).toBe('authentication_required');
  expect(await server.services.db.$count(reports, eq(reports.reporterId, ann.id))).toBe(0);
});

test('a repeat is refused, also in parallel, unless it is the first urgent one', async () => {
  const [ann, bob] = await trio();
  const replies = await Promise.all([report(ann, bob.id), report(ann, bob.id, { reason: 'other' })]);
  expect(replies.map(({ status }) => status).sort()).toEqual([200, 409]);
  expect((await report(ann, bob.id, { reason: 'minor' })).body.hidden).toBe(true);
  expect((await report(ann, bob.id, { reason: 'minor' })).body.error).toBe('already_reported');
});

test('a day has room for 20 reports and 5 urgent ones, which go first in the queue', async () => {
  const site = await server.addSite();
  const ann = await server.member({}, site);
  const next = async (reason) => report(ann, await server.profile({}, site), { reason });
  for (const [reason, max] of Object.entries({ scam: 20, minor: 5 })) {
    for (let count = 0; count < max; count++) expect((await next(reason)).status).toBe(200);
    expect(await next(reason)).toMatchObject({ status: 429, headers: { 'retry-after': '86400' } });
  }
  const { rows: queue } = await listCases(staff(site), { status: 'open', page: 1, per_page: 6 });
  expect(queue.map(({ reason }) => reason)).toEqual([...Array(5).fill('minor'), 'scam']);
  server.passTime(DAY);
  expect((await next('scam')).status).toBe(200);
});

test('a profile reported as a minor is hidden everywhere until it is cleared, and then stays', async () => {
  const site = await server.addSite();
  const [ann, eve] = [await server.member({}, site), await server.member({}, site)];
  const bob = await server.member({ publicPages: true }, site);
  const { photo } = await upload(bob);
  await bob.put(`/api/likes/${eve.id}`);
  await report(ann, bob.id, { reason: 'minor' });
  await server.runJobs();

  for (const viewer of [ann, eve, server.visitor(site)]) expect((await view(viewer, bob)).status).toBe(404);
  for (const path of ['/api/members', '/api/swipes', '/api/likes.php']) {
    expect(JSON.stringify((await eve.get(path)).body)).not.toContain(`"${bob.name}"`);
  }
  expect((await eve.get(`/media/${photo.filename}`)).status).toBe(404);
  expect((await view(bob, bob)).status).toBe(200);
  expect((await bob.post(`/api/members/${eve.id}/messages`, { text: 'Hi' })).body.error).toBe('under_review');
  expect((await ann.put(`/api/blocks/${bob.id}`)).status).toBe(204);

  await decideReport(staff(site), (await reportsOn(bob))[0].id, 'cleared');
  expect((await report(eve, bob.id, { reason: 'minor' })).body.hidden).toBe(false);
  const { main_image } = (await view(eve, bob)).body.profile;
  expect((await eve.get(`/media/${main_image.filename}`)).status).toBe(200);
});

test('a photo shared without consent is hidden, also at its address, and unlocks no other', async () => {
  const [ann, bob] = await trio();
  const [{ photo }, second, third] = [await upload(bob), await upload(bob), await upload(bob)];
  await report(ann, bob.id, { photo: photo.id, reason: 'without_consent' });
  await server.runJobs();

  expect((await view(ann, bob)).body.profile).toMatchObject({
    main_image: null,
    photos: [
      { id: second.photo.id, locked: false },
      { id: third.photo.id, locked: true },
    ],
  });
  expect((await ann.get(`/media/${photo.thumb_filename}`)).status).toBe(404);
  await decideReport(staff(), (await reportsOn(bob))[0].id, 'dismissed');
  expect((await view(ann, bob)).body.profile.main_image.id).toBe(photo.id);
});

test('an urgently reported message loses its picture for both, live, and staff keep a copy', async () => {
  const [ann, bob] = await trio();
  const { message } = await upload(bob, `/api/members/${ann.id}/messages/photo`);
  const events = await eventsDuring(server, [ann, bob], () =>
    report(ann, bob.id, { message: message.id, reason: 'without_consent' }),
  );
  expect(events.flat().map(({ type }) => type)).toEqual(['message-changed', 'message-changed']);

  for (const [member, partner] of [
    [ann, bob],
    [bob, ann],
  ]) {
    const [shown] = await history(member, partner);
    expect([shown.withheld, shown.attachment]).toEqual([true, undefined]);
    expect((await member.get(message.attachment.url)).status).toBe(404);
  }
  const [stored] = await reportsOn(bob);
  expect(await filesOf(stored)).toHaveLength(1);
  await decideReport(staff(), stored.id, 'cleared');
  expect((await ann.get(message.attachment.url)).status).toBe(200);
});

test('a decision is for one site, closes all reports on the item, and outlasts a later dismissal', async () => {
  const [ann, bob] = await trio();
  const { id: message } = await write(bob, ann, 'Something rude');
  await report(ann, bob.id, { message });
  await report(ann, bob.id, { message, reason: 'minor' });
  const [{ id }] = await reportsOn(bob);
  await expect(decideReport(staff(await server.addSite()), id, 'cleared')).rejects.toThrow('not_found');

  await decideReport(staff(), id, 'upheld');
  expect((await reportsOn(bob)).map(({ status }) => status)).toEqual(['upheld', 'upheld']);
  await expect(decideReport(staff(), id, 'cleared')).rejects.toThrow('closed already');
  await report(ann, bob.id, { message });
  await decideReport(staff(), (await reportsOn(bob))[2].id, 'dismissed');
  expect(await history(ann, bob)).toMatchObject([{ text: '', withheld: true }]);
});

test('evidence survives erasure while its report is open, and otherwise goes half a year after the decision', async () => {
  const [ann, bob, eve] = await trio();
  for (const owner of [bob, eve]) {
    await upload(owner);
    await report(ann, owner.id);
  }
  const [[onBob], [onEve]] = [await reportsOn(bob), await reportsOn(eve)];
  const { db } = server.services;
  async function keptAfterSweep() {
    await sweepEvidence.run(server.services, {});
    return [(await filesOf(onBob)).length, (await filesOf(onEve)).length];
  }
  await reportData.erase({ ...staff(), member: await loadMember(db, bob.id) });
  await db.update(profiles).set({ status: 'erased' }).where(eq(profiles.id, bob.id));
  expect(await keptAfterSweep()).toEqual([1, 1]);

  for (const { id } of [onBob, onEve]) await decideReport(staff(), id, 'upheld');
  expect(await keptAfterSweep()).toEqual([0, 1]);
  server.passTime(183 * DAY);
  expect(await keptAfterSweep()).toEqual([0, 0]);
  expect((await reportsOn(eve))[0].evidence).toBeNull();
});
