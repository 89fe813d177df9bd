import { and, desc, eq, gt, or } from 'drizzle-orm';
import { DAY, fromNow } from '../base/clock';
import { hashToken } from '../base/tokens';
import { messages } from '../chat/tables';
import type { MemberServices } from '../http/context';
import { memberAsCaller } from '../http/idempotency';
import { countUse } from '../http/rate-limit';
import { describeProfile } from '../reports/evidence';
import { reports } from '../reports/tables';

const RECIPIENTS = 5;
/** Shorter texts are greetings, which everyone repeats. */
const MIN_LETTERS = 20;
const MESSAGES_SEARCHED = 500;

/** What is left of a text without its case, spaces, punctuation and emoji. */
function gistOf(text: string): string {
  return text
    .normalize('NFKC')
    .toLowerCase()
    .replace(/[^\p{L}\p{N}]/gu, '');
}

/** Call it once the message is stored. It costs one counter, until that says that a closer look may pay. */
export async function flagRepeats(tx: MemberServices, text: string): Promise<void> {
  const { db, clock, member } = tx;
  const gist = gistOf(text);
  if (gist.length < MIN_LETTERS) return;
  const { count } = await countUse(tx, `text ${hashToken(gist)} ${memberAsCaller(member.id)}`, DAY);
  if (count < RECIPIENTS) return;

  const since = fromNow(clock, -DAY);
  const recent = or(eq(reports.status, 'open'), gt(reports.createdAt, since));
  const flagged = and(eq(reports.profileId, member.id), eq(reports.source, 'flag'), recent);
  if ((await db.$count(reports, flagged)) > 0) return;

  const sent = await db
    .select()
    .from(messages)
    .where(and(eq(messages.senderId, member.id), gt(messages.sentAt, since)))
    .orderBy(desc(messages.id))
    .limit(MESSAGES_SEARCHED);
  const copies = sent.filter((message) => gistOf(message.text) === gist).reverse();
  if (new Set(copies.map(({ conversationId }) => conversationId)).size < RECIPIENTS) return;

  await db.insert(reports).values({
    siteId: tx.site.id,
    source: 'flag',
    profileId: member.id,
    reason: 'scam',
    details: `The same text went to ${RECIPIENTS} or more members within a day.`,
    urgent: false,
    evidence: {
      profile: describeProfile(tx, member.profile),
      photos: [],
      messages: copies.map(({ id, text, sentAt }) => ({
        id,
        sender: member.id,
        text,
        attachment: null,
        file: null,
        sentAt: sentAt.toISOString(),
      })),
    },
    createdAt: clock.now(),
  });
}
