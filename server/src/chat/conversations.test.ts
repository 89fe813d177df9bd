import { once } from 'node:events';
import { get } from 'node:http';
import { testServer } from '../testing';
import { eventsDuring } from '../testing/events';

const server = testServer();

const write = (from, to, text = 'Hello') => from.post(`/api/members/${to.id}/messages`, { text });
const history = async (member, partner, query = '') =>
  (await member.get(`/api/members/${partner.id}/messages${query}`)).body;
const inbox = async (member) => (await member.get('/api/chats.php')).body;
const read = (member, { conversation, id }) => member.put(`/api/chats/${conversation}/read`, { message: id });

async function members() {
  const site = await server.addSite({ signup_credits: 200 });
  return Promise.all([server.member({}, site), server.member({}, site), server.member({}, site)]);
}

test('a message reaches both members, live and in their lists', async () => {
  const [ann, bob] = await members();
  expect(await history(ann, bob)).toMatchObject({ messages: [], conversation: null, obstacle: null });
  let message;
  const events = await eventsDuring(server, [ann, bob], async () => {
    ({ message } = (await write(ann, bob, ' <b>Hi</b>\nthere ')).body);
  });

  expect(message).toMatchObject({ sender: ann.id, text: '<b>Hi</b>\nthere', read: false });
  const event = { type: 'message', conversation: message.conversation, message: message.id };
  expect(events).toEqual([
    [{ ...event, profile: bob.id }, { type: 'account' }],
    [{ ...event, profile: ann.id }],
  ]);
  const chat = { conversation: { id: message.conversation }, last_message: message };
  expect(await inbox(ann)).toMatchObject({
    unread_messages: 0,
    chats: [{ ...chat, profile: { id: bob.id } }],
  });
  expect(await inbox(bob)).toMatchObject({
    unread_messages: 1,
    chats: [{ ...chat, num_unread_messages: 1 }],
  });
  expect((await bob.get(`/api/chats/${message.conversation}`)).body.chat.profile.id).toBe(ann.id);
});

test('the conversation with the latest message comes first', async () => {
  const [ann, bob, cas] = await members();
  await write(ann, bob);
  await write(ann, cas);
  await write(bob, ann);
  expect((await inbox(ann)).chats.map(({ profile }) => profile.id)).toEqual([bob.id, cas.id]);
});

test('a third member can neither open a conversation nor mark it read', async () => {
  const [ann, bob, cas] = await members();
  const { message } = (await write(ann, bob)).body;
  expect((await cas.get(`/api/chats/${message.conversation}`)).status).toBe(404);
  expect((await read(cas, message)).status).toBe(404);
});

test('reading goes up to a message, tells both, and never moves back', async () => {
  const [ann, bob] = await members();
  const sent = [];
  for (const text of ['One', 'Two', 'Three']) sent.push((await write(ann, bob, text)).body.message);
  await history(bob, ann);
  expect((await inbox(bob)).unread_messages).toBe(3);

  const events = await eventsDuring(server, [ann, bob], async () => {
    await read(bob, sent[1]);
    await read(bob, sent[0]);
  });
  const event = { type: 'read', conversation: sent[1].conversation, reader: bob.id, message: sent[1].id };
  expect(events).toEqual([[event], [event]]);
  expect((await inbox(bob)).unread_messages).toBe(1);
  expect((await history(ann, bob)).messages.map((message) => message.read)).toEqual([true, true, false]);
});

test('a message that is not written yet cannot be read in advance', async () => {
  const [ann, bob] = await members();
  const { message } = (await write(ann, bob)).body;
  await read(bob, { ...message, id: Number.MAX_SAFE_INTEGER });
  await write(ann, bob);
  expect(await inbox(bob)).toMatchObject({ unread_messages: 1, chats: [{ last_message: { read: false } }] });
});

test('reading sends no event across a block', async () => {
  const [ann, bob] = await members();
  const { message } = (await write(ann, bob)).body;
  await write(ann, bob);
  await bob.put(`/api/blocks/${ann.id}`);

  expect(await eventsDuring(server, [ann], () => read(bob, message))).toEqual([[]]);
  expect((await inbox(bob)).unread_messages).toBe(0);
});

test('when both write at once there is one conversation, in order, in pages of 50', async () => {
  const [ann, bob] = await members();
  let replies;
  const [events] = await eventsDuring(server, [ann], async () => {
    const sends = Array.from({ length: 30 }, () => [write(ann, bob), write(bob, ann)]);
    replies = await Promise.all(sends.flat());
  });
  expect(replies.map(({ status }) => status)).toEqual(Array(60).fill(200));

  const ids = replies.map(({ body }) => body.message.id).sort((one, other) => one - other);
  expect(events.filter(({ type }) => type === 'message').map(({ message }) => message)).toEqual(ids);
  for (const member of [ann, bob]) {
    expect(await inbox(member)).toMatchObject({
      unread_messages: 30,
      chats: [{ last_message: { id: ids.at(-1) } }],
    });
  }
  const latest = await history(ann, bob);
  const older = await history(ann, bob, `?before=${latest.messages[0].id}`);
  expect([latest.messages.length, latest.has_older, older.has_older]).toEqual([50, true, false]);
  expect([...older.messages, ...latest.messages].map(({ id }) => id)).toEqual(ids);
});

test('the event stream delivers a message, and ends at logout', async () => {
  const [ann, bob] = await members();
  const cookie = Object.entries(bob.cookies)
    .map((entry) => entry.join('='))
    .join('; ');
  const request = get(`${server.port.origin}/api/events`, { headers: { host: bob.host, cookie } });
  const [stream] = await once(request, 'response');
  let text = '';
  stream.on('data', (chunk) => (text += chunk));
  expect(stream.headers['content-type']).toBe('text/event-stream');

  const { message } = (await write(ann, bob)).body;
  await server.until(() => /"message".*\n\n/.test(text));
  expect(JSON.parse(/^data: (.*"message".*)$/m.exec(text)[1])).toEqual({
    type: 'message',
    conversation: message.conversation,
    profile: ann.id,
    message: message.id,
  });

  await Promise.all([once(stream, 'end'), bob.get('/api/logout.php')]);
});

describe('deleting a chat', () => {
  const remove = (member, conversation) => member.delete('/api/chat.php', { conversation });
  const texts = async (member, partner) => (await history(member, partner)).messages.map(({ text }) => text);

  test('hides it from that member only, and a new message brings it back without its history', async () => {
    const [ann, bob] = await members();
    const { conversation, id } = (await write(ann, bob, 'Old')).body.message;
    const events = await eventsDuring(server, [ann, bob], async () => {
      expect((await remove(bob, conversation)).status).toBe(204);
    });

    expect(events).toEqual([[], [{ type: 'chat-deleted', conversation, profile: ann.id }]]);
    expect(await inbox(bob)).toEqual({ chats: [], unread_messages: 0 });
    expect(await history(bob, ann)).toMatchObject({ messages: [], has_older: false, deleted_up_to: id });
    expect((await history(ann, bob)).messages).toMatchObject([{ text: 'Old', read: false }]);

    await write(ann, bob, 'New');
    expect(await inbox(bob)).toMatchObject({ chats: [{ num_unread_messages: 1 }], unread_messages: 1 });
    expect([await texts(bob, ann), await texts(ann, bob)]).toEqual([['New'], ['Old', 'New']]);
  });

  test('gives no free conversation back, and writing in it again takes none', async () => {
    const [ann, bob] = await members();
    await remove(ann, (await write(ann, bob)).body.message.conversation);
    await write(ann, bob);
    expect((await ann.get('/api/user.php')).body.user.conversations_left).toBe(1);
  });

  test('is for its own members only, and can be repeated', async () => {
    const [ann, bob, cas] = await members();
    const { conversation } = (await write(ann, bob)).body.message;
    const statuses = [];
    for (const client of [cas, server.visitor(), ann, ann]) {
      statuses.push((await remove(client, conversation)).status);
    }
    expect(statuses).toEqual([404, 403, 204, 204]);
    expect((await remove(ann, 'latest')).body.fields).toHaveProperty('conversation');
  });
});
