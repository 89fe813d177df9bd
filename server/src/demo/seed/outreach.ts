import { costOf, kindOf, languageOf } from '@kindling/shared/rules';
import { eq, sql } from 'drizzle-orm';
import { accounts } from '../../accounts/tables';
import { DAY, fromNow, HOUR, MINUTE } from '../../base/clock';
import { only } from '../../base/database';
import { chats, conversations, messages, type MessageRow } from '../../chat/tables';
import { TIME_TO_ANSWER } from '../../chat/unanswered';
import { spendCredits } from '../../credits/ledger';
import { builtInGif } from '../../gifs/catalogue';
import type { SiteServices } from '../../http/context';
import { mailings } from '../../mailings/tables';
import { notificationSwitches } from '../../notifications/tables';
import { inTurn } from '../dice';
import { FREE_MEMBER, PREMIUM_MEMBER } from './cast';
import type { Resident } from './members';

type Content = Pick<MessageRow, 'text' | 'attachment'>;

const say = (text: string): Content => ({ text, attachment: null });

/** What members wrote to fictional profiles, and how long ago. */
function waitingOn({ site }: SiteServices): [number, Content[]][] {
  const gift = { kind: 'gift', gift: 'coffee', credits: site.settings.gift_credits } as const;
  return [
    [64 * HOUR, [say('I know you are made up, but I need an opinion: is soup a meal?')]],
    [
      27 * HOUR,
      [
        say('First date on Friday, and I am out of practice. May I rehearse on you?'),
        { text: '', attachment: gift },
      ],
    ],
    [
      5 * HOUR,
      [
        { text: '', attachment: { kind: 'gif', ...builtInGif('hello') } },
        say('What are you reading this week?'),
      ],
    ],
    [20 * MINUTE, [say('My train is late again. Tell me a story with a happy ending.')]],
  ];
}

async function seedWaiting(
  tx: SiteServices,
  member: number,
  profile: number,
  sentAt: Date,
  contents: Content[],
): Promise<void> {
  const { db, site } = tx;
  const { id: conversationId } = only(
    await db.insert(conversations).values({ createdAt: sentAt }).returning(),
  );
  const answerDueAt = new Date(sentAt.getTime() + TIME_TO_ANSWER);
  const rows = await db
    .insert(messages)
    .values(
      contents.map((content) => ({ ...content, conversationId, senderId: member, sentAt, answerDueAt })),
    )
    .returning();
  const side = { conversationId, lastMessageId: only(rows.slice(-1)).id };
  await db.insert(chats).values([
    { ...side, profileId: member, partnerId: profile },
    { ...side, profileId: profile, partnerId: member, unread: rows.length, partnerWrote: true },
  ]);
  await db
    .update(accounts)
    .set({ conversationsStarted: sql`${accounts.conversationsStarted} + 1`, fictionalConfirmedAt: sentAt })
    .where(eq(accounts.id, member));
  const then = { ...tx, clock: { now: () => sentAt } };
  for (const row of rows) {
    await spendCredits(then, member, costOf(kindOf(row), site.settings), { reason: 'message', id: row.id });
  }
}

async function seedMailings({ db, clock, site }: SiteServices, members: Resident[]): Promise<void> {
  const everyNth = (step: number, type: 'news' | 'promotions') =>
    members
      .filter((_, index) => index % step === 0)
      .map(({ id, joinedAt }) => ({
        accountId: id,
        type,
        channel: 'email' as const,
        enabled: true,
        changedAt: joinedAt,
      }));
  const readers = everyNth(8, 'news');
  await db
    .insert(notificationSwitches)
    .values([...readers, ...everyNth(12, 'promotions')])
    .onConflictDoNothing();

  const sentAt = fromNow(clock, -12 * DAY);
  const common = {
    siteId: site.id,
    type: 'news',
    language: languageOf(site.settings.domain_language) ?? 'en',
    author: 'Demo marketing',
  } as const;
  await db.insert(mailings).values([
    {
      ...common,
      subject: 'Say it with a croissant',
      text: 'Stuck for a first line? Chats now have twelve small gifts, from a coffee to a four-leaf clover.\n\nYou see what one costs before you send it.',
      button: 'Open my chats',
      link: '/chats',
      status: 'sent',
      handedOver: readers.length,
      createdAt: sentAt,
      startedAt: sentAt,
      endedAt: new Date(sentAt.getTime() + 2 * MINUTE),
    },
    {
      ...common,
      subject: 'Three ways to a better profile',
      text:
        'Choose a photo in daylight, name one thing that you could talk about for an hour, and end with a question.\n\n' +
        'It takes five minutes, and gives others something to answer.',
      button: 'See who is here',
      link: '/members',
      createdAt: fromNow(clock, -DAY),
    },
  ]);
}

/** Conversations that wait in the inbox, members who opted in, and mailings. The featured logins take no part. */
export async function seedOutreach(tx: SiteServices, residents: Resident[]): Promise<void> {
  const featured = [FREE_MEMBER.name, PREMIUM_MEMBER.name];
  const members = residents.filter(({ kind, name }) => kind !== 'fictional' && !featured.includes(name));
  const writers = members.filter(({ kind }) => kind === 'premium').reverse();
  const characters = residents.filter(({ kind }) => kind === 'fictional');
  for (const [index, [age, contents]] of waitingOn(tx).entries()) {
    await seedWaiting(
      tx,
      inTurn(writers, index).id,
      inTurn(characters, index).id,
      fromNow(tx.clock, -age),
      contents,
    );
  }
  await seedMailings(tx, members);
}
