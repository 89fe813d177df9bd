import fc from 'fast-check';
import { testServer } from '../testing';

const server = testServer();

const CREDITS = 10;
const COST = 2;
/** Looking takes nine calls, so it is not done after every step. It always is after the last. */
const STEPS_PER_LOOK = 6;
const PEOPLE = [0, 1, 2];
const ACTS = [
  'send',
  'send',
  'send',
  'read',
  'delete',
  'like',
  'like',
  'like',
  'unlike',
  'block',
  'unblock',
  'unblock',
];

const grid = (value) => PEOPLE.map(() => PEOPLE.map(() => value));

/** The rules, as plainly as they can be said. Each act gives whether it is allowed. */
class Model {
  credits = PEOPLE.map(() => CREDITS);
  unread = grid(0);
  likes = grid(false);
  blocks = grid(false);

  apart = (a, b) => this.blocks[a][b] || this.blocks[b][a];

  send(a, b) {
    if (this.apart(a, b) || this.credits[a] < COST) return false;
    this.credits[a] -= COST;
    this.unread[b][a]++;
    return true;
  }
  read(a, b) {
    this.unread[a][b] = 0;
    return true;
  }
  delete(a, b) {
    return this.read(a, b);
  }
  like(a, b) {
    if (this.apart(a, b)) return false;
    this.likes[a][b] = true;
    return true;
  }
  unlike(a, b) {
    this.likes[a][b] = false;
    return true;
  }
  block(a, b) {
    this.blocks[a][b] = true;
    this.likes[a][b] = this.likes[b][a] = false;
    this.unread[a][b] = this.unread[b][a] = 0;
    return true;
  }
  unblock(a, b) {
    this.blocks[a][b] = false;
    return true;
  }

  seenBy(a) {
    return {
      credits: this.credits[a],
      unread: this.unread[a],
      total: this.unread[a].reduce((sum, count) => sum + count),
      matches: PEOPLE.map((b) => this.likes[a][b] && this.likes[b][a]),
    };
  }
}

/** Without a chat in the list there is nothing to read or delete. */
const inChat = (act) => async (from, to) => {
  const chat = (await from.get('/api/chats.php')).body.chats.find(({ profile }) => profile.id === to.id);
  return chat ? act(from, chat.conversation.id, chat.last_message.id) : { status: 204 };
};

const REAL = {
  send: (from, to) => from.post(`/api/members/${to.id}/messages`, { text: 'Hello' }),
  read: inChat((from, conversation, message) => from.put(`/api/chats/${conversation}/read`, { message })),
  delete: inChat((from, conversation) => from.delete('/api/chat.php', { conversation })),
  like: (from, to) => from.put(`/api/likes/${to.id}`),
  unlike: (from, to) => from.delete(`/api/likes/${to.id}`),
  block: (from, to) => from.put(`/api/blocks/${to.id}`),
  unblock: (from, to) => from.delete(`/api/blocks/${to.id}`),
};

async function seenBy(member, members) {
  const [{ user }, { chats, unread_messages }, { matches }] = await Promise.all(
    ['user', 'chats', 'likes'].map(async (name) => (await member.get(`/api/${name}.php`)).body),
  );
  return {
    credits: user.credits,
    unread: members.map(({ id }) => chats.find(({ profile }) => profile.id === id)?.num_unread_messages ?? 0),
    total: unread_messages,
    matches: members.map(({ id }) => matches.some((match) => match.id === id)),
  };
}

const step = fc.record({
  act: fc.constantFrom(...ACTS),
  a: fc.constantFrom(...PEOPLE),
  by: fc.constantFrom(1, 2),
});

test('random sends, reads, deletes, likes and blocks keep counts, matches and balances equal to a model', async () => {
  const reached = new Set();
  const holds = fc.asyncProperty(fc.array(step, { maxLength: 60, size: 'max' }), async (steps) => {
    const members = await Promise.all(PEOPLE.map(() => server.member()));
    const model = new Model();
    for (const [index, { act, a, by }] of steps.entries()) {
      const b = (a + by) % PEOPLE.length;
      const { status } = await REAL[act](members[a], members[b]);
      const allowed = model[act](a, b);
      expect([act, Math.floor(status / 100)]).toEqual([act, allowed ? 2 : 4]);
      if ((steps.length - 1 - index) % STEPS_PER_LOOK === 0) {
        const seen = await Promise.all(members.map((member) => seenBy(member, members)));
        expect(seen).toEqual(PEOPLE.map((person) => model.seenBy(person)));
      }

      if (!allowed) reached.add(model.apart(a, b) ? 'a block' : 'no credits');
      if (model.seenBy(a).matches[b]) reached.add('a match');
    }
  });
  await fc.assert(holds, { seed: 20260615, numRuns: 10 });
  expect([...reached].sort()).toEqual(['a block', 'a match', 'no credits']);
}, 180_000);
