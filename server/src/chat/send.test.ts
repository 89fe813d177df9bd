import { eq } from 'drizzle-orm';
import { loadMember } from '../accounts/member';
import { HOUR, MINUTE } from '../base/clock';
import { ledger } from '../credits/tables';
import { testServer } from '../testing';
import { sendMessage } from './send';
import { messages } from './tables';
import { sweepUnanswered } from './unanswered';

const server = testServer();

const FAMILY = '👨‍👩‍👧‍👦';

const write = (from, to, text = 'Hello', headers = {}) =>
  from.post(`/api/members/${to}/messages`, { text }, headers);
const history = async (member, partner) => (await member.get(`/api/members/${partner}/messages`)).body;
const userOf = async (member) => (await member.get('/api/user.php')).body.user;
const count = (replies, status) => replies.filter((reply) => reply.status === status).length;

/** Also holds the balance to the sum of the ledger. */
async function balanceOf(member) {
  const rows = await server.services.db.select().from(ledger).where(eq(ledger.accountId, member.id));
  const { credits } = await userOf(member);
  expect(rows.reduce((sum, { amount }) => sum + amount, 0)).toBe(credits);
  return credits;
}

describe('credits', () => {
  test('50 parallel sends against 10 credits give 5 messages and a balance of 0', async () => {
    const ann = await server.member();
    const bob = await server.profile();
    const replies = await Promise.all(Array.from({ length: 50 }, () => write(ann, bob)));

    expect([count(replies, 200), count(replies, 402)]).toEqual([5, 45]);
    expect((await history(ann, bob)).messages).toHaveLength(5);
    expect(await balanceOf(ann)).toBe(0);
  });

  test('a repeated Idempotency-Key gives one message and one debit', async () => {
    const ann = await server.member();
    const bob = await server.profile();
    const repeat = () => write(ann, bob, 'Hello', { 'idempotency-key': 'once' });
    const replies = [...(await Promise.all([repeat(), repeat()])), await repeat()];

    const { messages: stored } = await history(ann, bob);
    expect(stored).toHaveLength(1);
    expect(replies.map(({ body }) => body)).toEqual(Array(3).fill({ message: stored[0], credits: 8 }));
    expect(await balanceOf(ann)).toBe(8);
  });

  test('a first message that cannot be paid leaves nothing behind, also outside a request', async () => {
    const site = await server.addSite({ message_credits: 11 });
    const ann = await server.member({}, site);
    const bob = await server.profile({}, site);
    const ctx = { ...server.services, site, member: await loadMember(server.services.db, ann.id) };

    await expect(sendMessage(ctx, bob, 'Hello')).rejects.toThrow('not_enough_credits');
    expect((await history(ann, bob)).conversation).toBeNull();
    expect(await userOf(ann)).toMatchObject({ credits: 10, conversations_left: 2 });
  });

  test.each(['update ledger set amount = 99', 'delete from ledger', 'truncate ledger'])(
    'the ledger refuses: %s',
    async (statement) => {
      await expect(server.services.db.$client.query(statement)).rejects.toThrow('ledger is append-only');
    },
  );

  test('the 121st send in a minute is refused', async () => {
    const ann = await server.member();
    const bob = await server.profile();
    await Promise.all(Array.from({ length: 120 }, () => write(ann, bob, '')));
    expect((await write(ann, bob)).status).toBe(429);
    server.passTime(MINUTE);
    expect((await write(ann, bob)).status).toBe(200);
  });
});

describe('the text', () => {
  test('may end on a family emoji at the limit, which counts as one', async () => {
    const text = 'a'.repeat(999) + FAMILY;
    expect((await write(await server.member(), await server.profile(), text)).body.message.text).toBe(text);
  });

  test.each([
    ['one character too long', 'a'.repeat(1000) + FAMILY, 'Use at most 1,000 characters.'],
    ['over 16 kB', FAMILY.repeat(700), 'This message is too large: at most 16 kB is allowed.'],
    ['empty', '', 'Write a message first.'],
    ['blank', ' \n\u200b\u3164 ', 'Write a message first.'],
  ])('is refused at no cost when it is %s', async (_, text, fault) => {
    const ann = await server.member();
    const { status, body } = await write(ann, await server.profile(), text);
    expect([status, body.fields]).toEqual([422, { text: fault }]);
    expect(await balanceOf(ann)).toBe(10);
  });
});

describe('starting conversations', () => {
  const strangers = () =>
    Promise.all([server.profile(), server.profile(), server.profile(), server.profile()]);

  test('a free member starts two, also in parallel, and can still reply', async () => {
    const ann = await server.member();
    const replies = await Promise.all((await strangers()).map((id) => write(ann, id)));
    const outcomes = replies.map(({ body }) => body.error ?? 'sent').sort();
    expect(outcomes).toEqual(['conversation_limit', 'conversation_limit', 'sent', 'sent']);

    const bob = await server.member();
    expect((await history(ann, bob.id)).obstacle).toBe('conversation_limit');
    await write(bob, ann.id);
    expect((await history(ann, bob.id)).obstacle).toBeNull();
    expect((await write(ann, bob.id)).body.credits).toBe(4);
  });

  test('replying is not starting', async () => {
    const [ann, bob] = await Promise.all([server.member(), server.member()]);
    await write(bob, ann.id);
    await write(ann, bob.id);
    await write(bob, ann.id);
    expect([(await userOf(ann)).conversations_left, (await userOf(bob)).conversations_left]).toEqual([2, 1]);
  });

  test('a premium member has no limit, and still pays', async () => {
    const ann = await server.member({ premium: true });
    expect(count(await Promise.all((await strangers()).map((id) => write(ann, id))), 200)).toBe(4);
    expect(await balanceOf(ann)).toBe(2);
  });
});

describe('a fictional profile', () => {
  const sweep = () => sweepUnanswered.run(server.services, {});

  async function informedMember() {
    const member = await server.member();
    await member.patch('/api/account', { fictional_confirmed: true });
    return member;
  }

  async function answer(fictional, { conversation }) {
    const { db, clock } = server.services;
    await db
      .insert(messages)
      .values({ conversationId: conversation, senderId: fictional, text: 'Hi', sentAt: clock.now() });
  }

  test('takes no credit before the member has confirmed, once, what it is', async () => {
    const ann = await server.member();
    const first = await server.profile({ fictional: true });
    expect((await write(ann, first)).body.error).toBe('fictional_unconfirmed');
    expect(await balanceOf(ann)).toBe(10);

    await ann.patch('/api/account', { fictional_confirmed: true });
    expect((await write(ann, first)).status).toBe(200);
    expect((await write(ann, await server.profile({ fictional: true }))).status).toBe(200);
  });

  test('that stays silent for 72 hours returns the credits exactly once; a real member does not', async () => {
    const ann = await informedMember();
    const fictional = await server.profile({ fictional: true });
    await write(ann, fictional);
    await write(ann, fictional);
    await write(ann, await server.profile());

    server.passTime(72 * HOUR - 1);
    await sweep();
    expect(await balanceOf(ann)).toBe(4);
    server.passTime(1);
    await Promise.all([sweep(), sweep()]);
    expect(await balanceOf(ann)).toBe(8);
    await sweep();
    expect(await balanceOf(ann)).toBe(8);
  });

  test('keeps the credits only of what it answered in time', async () => {
    const ann = await informedMember();
    const fictional = await server.profile({ fictional: true });
    const { message } = (await write(ann, fictional)).body;
    await answer(fictional, message);
    await write(ann, fictional);
    server.passTime(72 * HOUR + 1);
    await answer(fictional, message);

    await sweep();
    expect(await balanceOf(ann)).toBe(8);
  });
});
