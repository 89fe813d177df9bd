import { createServer } from 'node:http';
import { BUILT_IN_GIFS } from '@kindling/shared/rules';
import { sql } from 'drizzle-orm';
import sharp from 'sharp';
import { HOUR } from '../base/clock';
import { sourcesOf } from '../documents/theme';
import { testServer } from '../testing';
import { eventsDuring } from '../testing/events';
import { chatPhotoFolder } from './photo-files';
import { sweepUnanswered } from './unanswered';

const server = testServer();

const picture = () =>
  sharp({ create: { width: 300, height: 200, channels: 3, background: 'teal' } })
    .withExif({ IFD0: { Artist: 'Ann' } })
    .jpeg()
    .toBuffer();

async function upload(from, to, content?, headers = {}) {
  const form = new FormData();
  form.set('photo', new Blob([content ?? (await picture())]), 'photo.jpg');
  return from.post(`/api/members/${to}/messages/photo`, form, headers);
}

const write = (from, to) => from.post(`/api/members/${to}/messages`, { text: 'Hello' });
const sendGif = (from, to, gif = 'hello') => from.post(`/api/members/${to}/messages/gif`, { gif });
const sendGift = (from, to, gift = 'rose') => from.post(`/api/members/${to}/messages/gift`, { gift });
const history = async (member, partner) => (await member.get(`/api/members/${partner}/messages`)).body;
const userOf = async (member) => (await member.get('/api/user.php')).body.user;
const filesOf = (member) => server.services.storage.list(chatPhotoFolder(server.site.id, member.id));

describe.each([
  ['gif', sendGif, 2],
  ['photo', upload, 4],
  ['gift', sendGift, 5],
])('a %s', (kind, send, cost) => {
  test('costs its price, arrives unread and shows in the list', async () => {
    const [ann, bob] = [await server.member({ premium: true }), await server.member()];
    const { message, credits } = (await send(ann, bob.id)).body;

    expect([credits, message.text, message.attachment.kind]).toEqual([10 - cost, '', kind]);
    expect((await history(bob, ann.id)).messages).toEqual([message]);
    expect((await bob.get('/api/chats.php')).body).toMatchObject({
      chats: [{ last_message: message }],
      unread_messages: 1,
    });
  });

  test('from a blocked member, or to another site, is refused with no debit and no notification', async () => {
    const [ann, bob] = [await server.member({ premium: true }), await server.member()];
    const foreigner = await server.profile({}, await server.addSite());
    await bob.put(`/api/blocks/${ann.id}`);

    const events = await eventsDuring(server, [bob], async () => {
      expect((await send(ann, bob.id)).body.error).toBe('blocked');
      expect((await send(ann, foreigner)).status).toBe(404);
    });
    expect([events, (await userOf(ann)).credits, await filesOf(ann)]).toEqual([[[]], 10, []]);
  });

  test('to a fictional profile needs the confirmation, and is refunded if unanswered', async () => {
    const ann = await server.member({ premium: true });
    const noor = await server.profile({ fictional: true });
    expect((await send(ann, noor)).body.error).toBe('fictional_unconfirmed');
    await ann.patch('/api/account', { fictional_confirmed: true });
    expect((await send(ann, noor)).body.credits).toBe(10 - cost);

    server.passTime(72 * HOUR);
    await sweepUnanswered.run(server.services, undefined);
    expect((await userOf(ann)).credits).toBe(10);
  });
});

test('a first GIF or gift starts a conversation', async () => {
  const ann = await server.member();
  await sendGif(ann, await server.profile());
  await sendGift(ann, await server.profile());
  expect((await sendGif(ann, await server.profile())).body.error).toBe('conversation_limit');
});

test('what is not in a catalogue costs nothing, and a flood is told when to come back', async () => {
  const [ann, bob] = [await server.member(), await server.profile()];
  expect((await sendGif(ann, bob, 'unknown')).body.error).toBe('gif_unavailable');
  for (let tries = 0; tries < 30; tries++) expect((await sendGift(ann, bob, 'yacht')).status).toBe(422);

  expect(await sendGift(ann, bob)).toMatchObject({ status: 429, headers: { 'retry-after': '60' } });
  expect((await userOf(ann)).credits).toBe(10);
});

describe('photos', () => {
  test('are for premium members, must be pictures, and leave no file if credits are short', async () => {
    const [ann, bob] = [await server.member({ premium: true }), await server.member()];
    expect((await upload(bob, ann.id)).body.error).toBe('photo_needs_premium');
    expect((await upload(ann, bob.id, '<svg/>')).body.error).toBe('not_a_picture');
    await sendGift(ann, bob.id);
    await write(ann, bob.id);

    expect((await upload(ann, bob.id)).body.error).toBe('not_enough_credits');
    expect([(await userOf(ann)).credits, await filesOf(ann)]).toEqual([3, []]);
  });

  test('a repeated upload is stored and paid for once', async () => {
    const [ann, bob] = [await server.member({ premium: true }), await server.profile()];
    const first = await upload(ann, bob, undefined, { 'idempotency-key': 'once' });
    expect((await upload(ann, bob, undefined, { 'idempotency-key': 'once' })).body).toEqual(first.body);
    expect([(await userOf(ann)).credits, (await filesOf(ann)).length]).toEqual([6, 2]);
  });

  test('reach the two partners only, without metadata, and not after deleting the chat', async () => {
    const [ann, bob, eve] = [
      await server.member({ premium: true }),
      await server.member(),
      await server.member(),
    ];
    const { attachment, conversation } = (await upload(ann, bob.id)).body.message;
    const { url, blurred_url } = attachment;

    const shown = await bob.get(url);
    const { width, exif } = await sharp(shown.bytes).metadata();
    expect([width, exif, shown.headers['cache-control']]).toEqual([300, undefined, 'private, max-age=3600']);
    expect((await sharp((await bob.get(blurred_url)).bytes).metadata()).width).toBe(24);

    await bob.delete('/api/chat.php', { conversation });
    const answers = await Promise.all([ann, bob, eve, server.visitor()].map((viewer) => viewer.get(url)));
    expect(answers.map(({ status }) => status)).toEqual([200, 404, 404, 403]);
    expect((await ann.get('/api/messages/first/photo')).status).toBe(404);
  });

  test('one that a report hides is served to nobody', async () => {
    const [ann, bob] = [await server.member({ premium: true }), await server.member()];
    const { id, attachment } = (await upload(ann, bob.id)).body.message;
    await bob.post(`/api/members/${ann.id}/reports`, { message: id, reason: 'minor' });
    expect([(await ann.get(attachment.url)).status, (await bob.get(attachment.url)).status]).toEqual([
      404, 404,
    ]);
  });

  test('a partner counts as answered once the member has written', async () => {
    const [ann, bob] = [await server.member({ premium: true }), await server.member()];
    await upload(ann, bob.id);
    expect((await history(bob, ann.id)).answered).toBe(false);
    await write(bob, ann.id);
    expect((await history(bob, ann.id)).answered).toBe(true);
  });
});

describe('GIFs', () => {
  test('without a key there is the built-in set, and no third party in the policy', async () => {
    const ann = await server.member();
    const { gifs, provider } = (await ann.get('/api/gifs')).body;
    expect([gifs.length, provider]).toEqual([BUILT_IN_GIFS.length, null]);
    for (const { url, width } of gifs) {
      expect((await sharp((await ann.get(url)).bytes).metadata()).width).toBe(width);
    }
    expect(sourcesOf({ ...server.services, site: server.site }).join()).not.toContain('giphy');
  });

  describe('with a provider', () => {
    let origin = '';
    const standIn = createServer((request, response) => {
      const { pathname, searchParams } = new URL(request.url ?? '', origin);
      const id = pathname.replace('/v1/gifs/', '');
      const status = searchParams.get('api_key') === 'key' ? ({ gone: 404, down: 500 }[id] ?? 200) : 401;
      const url = `${id === 'elsewhere' ? 'https://pictures.example' : origin}/${id}.gif`;
      const images = { fixed_height: { url, width: '356', height: '200' } };
      const data = { title: 'A cat', rating: id === 'rude' ? 'r' : 'g', images };
      response.writeHead(status).end(JSON.stringify({ data }));
    });

    beforeAll(async () => {
      await new Promise((resolve) => standIn.listen(0, '127.0.0.1', resolve));
      origin = `http://127.0.0.1:${standIn.address().port}`;
      Object.assign(server.services.config, { GIPHY_URL: origin, GIPHY_API_KEY: 'key' });
    });
    afterAll(() => {
      server.services.config.GIPHY_API_KEY = undefined;
      standIn.close().closeAllConnections();
    });

    test('the browser may search it, and a GIF is sent as the provider describes it', async () => {
      const ann = await server.member();
      expect((await ann.get('/api/gifs')).body.provider).toEqual({
        url: `${origin}/v1/gifs`,
        key: 'key',
        rating: 'pg',
      });
      expect(sourcesOf({ ...server.services, site: server.site })).toContain(origin);
      expect((await sendGif(ann, await server.profile(), 'cat1')).body.message.attachment).toEqual({
        kind: 'gif',
        id: 'cat1',
        title: 'A cat',
        url: `${origin}/cat1.gif`,
        width: 356,
        height: 200,
      });
    });

    test.each([
      ['rude', 'gif_unavailable'],
      ['gone', 'gif_unavailable'],
      ['elsewhere', 'gif_unavailable'],
      ['../trending', 'gif_unavailable'],
      ['down', 'gif_provider_down'],
    ])('"%s" is refused as %s, and costs nothing', async (id, error) => {
      const ann = await server.member();
      expect((await sendGif(ann, await server.profile(), id)).body.error).toBe(error);
      expect((await userOf(ann)).credits).toBe(10);
    });
  });
});

test('typing is told to a chat partner, but not to a stranger or across a block', async () => {
  const [ann, bob] = [await server.member(), await server.member()];
  const typing = () => eventsDuring(server, [bob], () => ann.post(`/api/members/${bob.id}/typing`));
  expect(await typing()).toEqual([[]]);
  await write(bob, ann.id);
  expect(await typing()).toEqual([[{ type: 'typing', profile: ann.id }]]);
  await bob.put(`/api/blocks/${ann.id}`);
  expect(await typing()).toEqual([[]]);
});

describe('long lists', () => {
  test('10,000 messages come 50 at a time', async () => {
    const [ann, bob] = [await server.member(), await server.profile()];
    const { conversation } = (await write(ann, bob)).body.message;
    await server.services.db.execute(sql`
      insert into messages (conversation_id, sender_id, text, sent_at)
      select ${conversation}, ${bob}, n::text, now() from generate_series(1, 10000) n`);

    const { messages, has_older } = await history(ann, bob);
    expect([messages.length, messages[0].text, messages[49].text, has_older]).toEqual([
      50,
      '9951',
      '10000',
      true,
    ]);
  });

  test('2,000 chats come 50 at a time, each once, with the unread total of all', async () => {
    const ann = await server.member();
    await server.services.db.execute(sql`
      with partners as (
        insert into profiles (site_id, name, name_key, status, gender, looking_for, date_of_birth, country, active_at)
        select ${server.site.id}, 'Fan ' || n, 'fan ' || n, 'active', 'male', 'everyone', '1990-01-01', 'NL', now()
        from generate_series(1, 2000) n returning id
      ), started as (
        insert into conversations (created_at) select now() from partners returning id
      ), sent as (
        insert into messages (conversation_id, sender_id, text, sent_at)
        select c.id, p.id, 'Hello', now()
        from (select id, row_number() over () n from partners) p
        join (select id, row_number() over () n from started) c using (n) returning *
      )
      insert into chats (profile_id, partner_id, conversation_id, last_message_id, unread)
      select ${ann.id}::bigint, sender_id, conversation_id, id, 1 from sent
      union all select sender_id, ${ann.id}::bigint, conversation_id, id, 0 from sent`);

    const partners = [];
    let before = '';
    for (let page = 1; page <= 40; page++) {
      const { chats, next, unread_messages } = (await ann.get(`/api/chats.php?before=${before}`)).body;
      expect([chats.length, unread_messages, next === undefined]).toEqual([50, 2000, page === 40]);
      partners.push(...chats.map(({ profile }) => profile.id));
      before = next;
    }
    expect(new Set(partners).size).toBe(2000);

    const among = [partners.at(-1), await server.profile()].join();
    expect((await ann.get(`/api/chat-partners?among=${among}`)).body.partners).toEqual([partners.at(-1)]);
  });
});
