import type { AnswerOf, ParsedInputOf } from '@kindling/shared/contract';
import { isUrgent, REPORT_DETAILS_LENGTH, visibleLength } from '@kindling/shared/rules';
import { and, eq } from 'drizzle-orm';
import { DAY, SECOND } from '../base/clock';
import { notFound, Refusal, requireValid } from '../base/refusal';
import { chatOf } from '../chat/conversation';
import { chats, messages } from '../chat/tables';
import type { MemberServices } from '../http/context';
import { countUse } from '../http/rate-limit';
import { standingOfOther } from '../members/visibility';
import { photos } from '../photos/tables';
import { collectEvidence } from './evidence';
import { about, hideItem, lockItem, type Item } from './item';
import { reports } from './tables';

/** Urgent reports are counted apart, so that other reports never use up the room for one. */
const REPORTS_PER_DAY = { urgent: 5, other: 20 };

type Complaint = ParsedInputOf<'POST /api/members/{id}/reports'>['body'];

/** Refuses a photo that is not the owner's, and a message that they did not send to this member. */
async function findItem({ db, member }: MemberServices, owner: number, complaint: Complaint): Promise<Item> {
  const { photo, message } = complaint;
  if (message) {
    const [found] = await db
      .select({ id: messages.id })
      .from(messages)
      .innerJoin(chats, eq(chats.conversationId, messages.conversationId))
      .where(and(eq(messages.id, message), eq(messages.senderId, owner), chatOf(member.id, owner)));
    if (!found) throw notFound();
    return { kind: 'message', id: message };
  }
  if (photo) {
    if ((await db.$count(photos, and(eq(photos.id, photo), eq(photos.profileId, owner)))) === 0)
      throw notFound();
    return { kind: 'photo', id: photo };
  }
  return { kind: 'profile', id: owner };
}

async function useDailyReport(tx: MemberServices, urgent: boolean): Promise<void> {
  const kind = urgent ? 'urgent' : 'other';
  const { count, resetsAt } = await countUse(tx, `${kind} reports ${tx.member.id}`, DAY);
  if (count <= REPORTS_PER_DAY[kind]) return;
  const retryAfterSeconds = Math.ceil((resetsAt.getTime() - tx.clock.now().getTime()) / SECOND);
  throw new Refusal(429, 'report_limit', { retryAfterSeconds });
}

/** It does not ask that the profile is visible: a block must not stop a report. */
export async function report(
  tx: MemberServices,
  owner: number,
  complaint: Complaint,
): Promise<AnswerOf<'POST /api/members/{id}/reports'>> {
  const { db, member } = tx;
  const { reason, details } = complaint;
  const max = REPORT_DETAILS_LENGTH;
  requireValid({
    details: visibleLength(details) > max ? { fault: 'too_long', values: { max } } : undefined,
    photo: complaint.photo && complaint.message ? { fault: 'invalid' } : undefined,
  });
  const { profile, blocked } = await standingOfOther(tx, owner);
  const item = await findItem(tx, owner, complaint);
  await lockItem(db, item);

  const urgent = isUrgent(reason);
  const [stored] = await db
    .insert(reports)
    .values({
      siteId: tx.site.id,
      reporterId: member.id,
      profileId: owner,
      itemKind: item.kind,
      itemId: item.id,
      reason,
      details,
      urgent,
      createdAt: tx.clock.now(),
    })
    .onConflictDoNothing()
    .returning({ id: reports.id });
  if (!stored) throw new Refusal(409, 'already_reported');
  await useDailyReport(tx, urgent);

  const evidence = await collectEvidence(tx, stored.id, profile, item);
  await db.update(reports).set({ evidence }).where(eq(reports.id, stored.id));

  const hidden = urgent && (await db.$count(reports, and(about(item), eq(reports.status, 'cleared')))) === 0;
  if (hidden) await hideItem(tx, item);
  return { hidden, blocked };
}
