import type { ParsedInputOf } from '@kindling/shared/contract';
import { isUrgent, STATEMENT_LENGTH, visibleLength, type ReportReason } from '@kindling/shared/rules';
import { and, desc, eq, ne, or } from 'drizzle-orm';
import { checkEmail, nameKeyOf, normaliseEmail } from '../accounts/field-rules';
import { DAY, SECOND } from '../base/clock';
import { only } from '../base/database';
import { Refusal, requireSound, requireValid, StaffRefusal, type FieldFault } from '../base/refusal';
import { hashToken } from '../base/tokens';
import type { SiteContext, SiteServices } from '../http/context';
import { countUse } from '../http/rate-limit';
import { profiles, type ProfileRow } from '../members/tables';
import type { OfficeContext } from '../office/access';
import { copyProfile, evidenceFolder } from '../reports/evidence';
import { reports } from '../reports/tables';
import { findReport } from './decide';
import { noticeMail } from './mails';
import { notices } from './tables';

const LINE_LENGTH = 500;
const NOTICES_PER_ADDRESS = 10;
const PROFILE_ID = /(?:^#?|\/members\/)(\d{1,15})(?:$|[/?#])/;

export function checkStatement(text: string, max = STATEMENT_LENGTH): FieldFault | undefined {
  if (!text) return { fault: 'required' };
  return visibleLength(text) > max ? { fault: 'too_long', values: { max } } : undefined;
}

/** By a username, a profile's link or its id, in that order. */
async function findNamed({ db, site }: SiteServices, text: string): Promise<ProfileRow | undefined> {
  const named = eq(profiles.nameKey, nameKeyOf(text.replace(/^@/, '')));
  const id = PROFILE_ID.exec(text)?.[1];
  const meant = or(named, id ? eq(profiles.id, Number(id)) : undefined);
  const [profile] = await db
    .select()
    .from(profiles)
    .where(and(eq(profiles.siteId, site.id), ne(profiles.status, 'erased'), meant))
    .orderBy(desc(named))
    .limit(1);
  return profile;
}

/** A notice gets no item: it hides nothing, and dismissing it must not close what members reported. */
async function attach(tx: SiteServices, id: number, owner: ProfileRow): Promise<void> {
  const evidence = await copyProfile(tx, id, owner, { kind: 'profile', id: owner.id });
  await tx.db.update(reports).set({ profileId: owner.id, evidence }).where(eq(reports.id, id));
}

/** Keeps the form from filling a stranger's inbox with receipts. */
async function limitReceipts(tx: SiteServices, email: string): Promise<void> {
  const { count, resetsAt } = await countUse(tx, `notices ${tx.site.id} ${hashToken(email)}`, DAY);
  if (count <= NOTICES_PER_ADDRESS) return;
  const retryAfterSeconds = Math.ceil((resetsAt.getTime() - tx.clock.now().getTime()) / SECOND);
  throw new Refusal(429, 'too_many_requests', { retryAfterSeconds });
}

/** Gives its reference, and never says whether the profile exists. */
export async function giveNotice(
  tx: SiteContext,
  form: ParsedInputOf<'POST /api/complaints'>['body'],
): Promise<number> {
  const { location, details, name } = form;
  const email = normaliseEmail(form.email);
  const mayHide = form.reason === 'minor';
  requireValid({
    reason: form.reason ? undefined : { fault: 'required' },
    location: checkStatement(location, LINE_LENGTH),
    details: checkStatement(details),
    name: mayHide && !name ? undefined : checkStatement(name, LINE_LENGTH),
    email: mayHide && !email ? undefined : checkEmail(email),
    good_faith: form.good_faith ? undefined : { fault: 'required' },
  });
  if (email) await limitReceipts(tx, email);

  const reason = form.reason as ReportReason;
  const { id } = only(
    await tx.db
      .insert(reports)
      .values({
        siteId: tx.site.id,
        source: 'notice',
        reason,
        details,
        urgent: isUrgent(reason),
        createdAt: tx.clock.now(),
      })
      .returning({ id: reports.id }),
  );
  await tx.db.insert(notices).values({ reportId: id, location, name, email, language: tx.visitor.language });
  const owner = await findNamed(tx, location);
  if (owner) await attach(tx, id, owner);
  await tx.jobs.enqueue(tx.db, noticeMail, { report: id, about: 'receipt' });
  return id;
}

export async function traceNotice(tx: OfficeContext, id: number, member: string): Promise<void> {
  await tx.db.select({ id: reports.id }).from(reports).where(eq(reports.id, id)).for('no key update');
  const { source, status } = await findReport(tx, id);
  if (source !== 'notice' || status !== 'open') {
    throw new StaffRefusal(409, 'already_decided', 'Only an open notice can be traced.');
  }
  const owner = await findNamed(tx, member);
  requireSound({ member: !owner && 'This site has no such member.' });
  if (!owner) return;
  tx.audit.subject = owner.id;
  await tx.storage.remove(evidenceFolder(tx.site.id, id));
  await attach(tx, id, owner);
}
