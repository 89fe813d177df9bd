import { createPublicKey, verify } from 'node:crypto';
import { eq } from 'drizzle-orm';
import { DAY } from '../base/clock';
import { profiles } from '../members/tables';
import { PASSWORD, testServer } from '../testing';
import { pushService } from '../testing/push-service';

const server = testServer();
const service = pushService();

const save = (client, subscription) => client.post('/api/user.php?push=1', subscription);
const write = (from, to, text = 'Hello') => from.post(`/api/members/${to.id}/messages`, { text });
const like = (from, to) => from.put(`/api/likes/${to.id}`);

async function subscribe(client) {
  const device = service.newDevice();
  expect((await save(client, { ...device.subscription, expirationTime: null })).status).toBe(204);
  return device;
}

async function scene(site = server.site) {
  const [ann, bob] = [await server.member({}, site), await server.member({}, site)];
  return { ann, bob, device: await subscribe(bob) };
}

async function pushedTo(device) {
  await server.runJobs();
  return device.messages;
}

test('a message is pushed encrypted, without its text, and opens its chat', async () => {
  const { ann, bob, device } = await scene();
  await write(ann, bob, 'Meet me at the harbour');
  const { id } = (await bob.get('/api/chats.php')).body.chats[0].conversation;

  expect(await pushedTo(device)).toEqual([
    {
      title: 'Kindling',
      body: `${ann.name} sent you a message.`,
      language: 'en',
      tag: `chat-${id}`,
      path: `/chats/${id}`,
    },
  ]);
  const [{ headers, body }] = device.deliveries;
  expect(headers).toMatchObject({ 'content-encoding': 'aes128gcm', ttl: '86400' });
  expect(body.includes(ann.name)).toBe(false);
});

test('a gift is pushed as a gift', async () => {
  const { ann, bob, device } = await scene();
  await ann.post(`/api/members/${bob.id}/messages/gift`, { gift: 'rose' });
  expect(await pushedTo(device)).toMatchObject([{ body: `${ann.name} sent you a gift.` }]);
});

test('a push is signed with the key that the settings give', async () => {
  const { ann, bob, device } = await scene();
  await write(ann, bob);
  await server.runJobs();
  const { push_public_key } = (await server.visitor().get('/api/settings.php')).body;

  const [, signed, signature, named] = /^vapid t=(.+)\.(.+), k=(.+)$/.exec(
    device.deliveries[0].headers.authorization,
  );
  const point = Buffer.from(push_public_key, 'base64url');
  const [x, y] = [point.subarray(1, 33), point.subarray(33)].map((half) => half.toString('base64url'));
  const key = createPublicKey({ key: { kty: 'EC', crv: 'P-256', x, y }, format: 'jwk' });
  expect(named).toBe(push_public_key);
  expect(
    verify(
      'sha256',
      Buffer.from(signed),
      { key, dsaEncoding: 'ieee-p1363' },
      Buffer.from(signature, 'base64url'),
    ),
  ).toBe(true);
});

test('the messages of one conversation collapse, and those of another do not', async () => {
  const { ann, bob, device } = await scene();
  for (const sender of [ann, ann, await server.member()]) await write(sender, bob);

  const tags = (await pushedTo(device)).map(({ tag }) => tag);
  expect([tags.length, new Set(tags).size]).toEqual([3, 2]);
  expect(new Set(device.deliveries.map(({ headers }) => headers.topic)).size).toBe(2);
});

test('a like opens the profile, and a match opens the chat', async () => {
  const { ann, bob, device } = await scene();
  const annsDevice = await subscribe(ann);
  await like(ann, bob);
  await server.runJobs();
  await like(bob, ann);

  expect(await pushedTo(device)).toMatchObject([
    { body: `${ann.name} likes you.`, path: `/members/${ann.id}` },
  ]);
  expect(annsDevice.messages).toMatchObject([
    { body: `It's a match: ${bob.name} likes you too.`, path: `/members/${bob.id}/chat` },
  ]);
});

test.each([
  ['', 'Fictional'],
  ['Fantasy profile', 'Fantasy profile'],
])(
  'a fictional profile is labelled in words, where the site calls it "%s"',
  async (fictional_singular, label) => {
    const { ann, bob, device } = await scene(await server.addSite({ fictional_singular }));
    await write(ann, bob);
    await server.services.db.update(profiles).set({ fictional: true }).where(eq(profiles.id, ann.id));

    expect(await pushedTo(device)).toMatchObject([{ body: `${ann.name} (${label}) sent you a message.` }]);
  },
);

test('nothing is pushed about a like that is hidden or taken back, or about someone who is blocked', async () => {
  const { ann, bob, device } = await scene();
  const [unconfirmed, blocked] = [await server.member({ status: 'disabled' }), await server.member()];
  await like(unconfirmed, bob);
  await like(ann, bob);
  await ann.delete(`/api/likes/${bob.id}`);
  await write(blocked, bob);
  await bob.put(`/api/blocks/${blocked.id}`);

  expect(await pushedTo(device)).toEqual([]);
});

test('a message that has been read is not pushed any more', async () => {
  const { ann, bob, device } = await scene();
  const { message } = (await write(ann, bob)).body;
  const { id } = (await bob.get('/api/chats.php')).body.chats[0].conversation;
  await bob.put(`/api/chats/${id}/read`, { message: message.id });

  expect(await pushedTo(device)).toEqual([]);
});

test('after a logout that device gets nothing, not even what was waiting, and the others still do', async () => {
  const { ann, bob, device } = await scene();
  const phone = server.visitor();
  await phone.post('/api/user.php', { email: bob.email, password: PASSWORD });
  const otherDevice = await subscribe(phone);
  await write(ann, bob);
  await bob.get('/api/logout.php');
  await write(ann, bob);

  expect(await pushedTo(device)).toEqual([]);
  expect(otherDevice.messages).toHaveLength(2);
});

test('a browser belongs to whoever saved it last, however often', async () => {
  const { ann, bob, device } = await scene();
  await write(ann, bob);
  await save(ann, device.subscription);
  await save(ann, device.subscription);
  await write(bob, ann);

  expect(await pushedTo(device)).toMatchObject([{ body: `${bob.name} sent you a message.` }]);
});

test('a member can unsubscribe', async () => {
  const { ann, bob, device } = await scene();
  expect((await bob.delete('/api/push-subscriptions')).status).toBe(204);
  await write(ann, bob);

  expect(await pushedTo(device)).toEqual([]);
});

test.each([404, 410])('an answer of %i ends the subscription', async (status) => {
  const { ann, bob, device } = await scene();
  device.status = status;
  await write(ann, bob);
  await server.runJobs();
  await write(ann, bob);

  expect(await pushedTo(device)).toHaveLength(1);
});

test('a push that the service could not take is tried again', async () => {
  const { ann, bob, device } = await scene();
  device.status = 503;
  await write(ann, bob);
  await expect(server.runJobs()).rejects.toThrow('503');
  device.status = 201;

  expect(await pushedTo(device)).toHaveLength(2);
});

test('only an HTTPS address of a known push service is accepted, with usable keys', async () => {
  const member = await server.member();
  const { endpoint, keys } = service.newDevice().subscription;
  const wrongFields = async (subscription) =>
    Object.keys((await save(member, subscription)).body.fields ?? {});

  for (const refused of [
    'http://fcm.googleapis.com/a',
    'https://fcm.googleapis.com:8443/a',
    'https://fcm.googleapis.com.example/a',
    'https://fcm.googleapis.com@push.example/a',
    'https://push.example/.push.apple.com',
    'no address',
  ]) {
    expect(await wrongFields({ endpoint: refused, keys })).toEqual(['endpoint']);
  }
  for (const host of ['web.push.apple.com', 'updates.push.services.mozilla.com', 'db5.notify.windows.com']) {
    expect((await save(member, { endpoint: `https://${host}/a`, keys })).status).toBe(204);
  }
  expect(await wrongFields({ endpoint, keys: { p256dh: 'AAAA', auth: '' } })).toEqual([
    'keys.p256dh',
    'keys.auth',
  ]);
  expect(await wrongFields({})).toEqual(['endpoint', 'keys']);
});

test('a visitor cannot subscribe', async () => {
  expect(await save(server.visitor(), service.newDevice().subscription)).toMatchObject({
    status: 403,
    body: { error: 'authentication_required' },
  });
});

test('a login that has expired gets nothing', async () => {
  const { bob, device } = await scene();
  server.passTime(30 * DAY);
  await write(await server.member(), bob);

  expect(await pushedTo(device)).toEqual([]);
});
