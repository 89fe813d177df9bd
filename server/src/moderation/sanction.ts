import type { Measure } from '@kindling/shared/contract';
import { MAX_SUSPENSION_DAYS } from '@kindling/shared/rules';
import { and, eq } from 'drizzle-orm';
import { useUpLinks } from '../accounts/links';
import { endLogins } from '../accounts/logins';
import { loadMember, lockMember } from '../accounts/member';
import { DAY, fromNow } from '../base/clock';
import { only } from '../base/database';
import { notFound, requireSound, StaffRefusal } from '../base/refusal';
import { lockFictional, outdateForms } from '../fictional/profiles';
import { profiles, type ProfileRow } from '../members/tables';
import type { OfficeContext } from '../office/access';
import { renameAlbum } from '../reports/item';
import { banAddress } from './addresses';
import { settleStatus } from './bars';
import { removeContent, restoreContent } from './content';
import { reviewMail, sanctionMail } from './mails';
import { requireSecondOpinion } from './second-opinion';
import { bannedAddresses, sanctions, type Removed, type StoredSanction } from './tables';

/** Makes the decisions about one member take turns. Call it before locking anything of theirs. */
export async function lockProfile(tx: OfficeContext, id: number): Promise<ProfileRow> {
  const { db, site, audit } = tx;
  const [profile] = await db
    .select()
    .from(profiles)
    .where(and(eq(profiles.id, id), eq(profiles.siteId, site.id)));
  if (!profile) throw notFound();
  audit.subject = id;
  return profile.fictional ? lockFictional(tx, id) : (await lockMember(db, id)).profile;
}

function requireFitting(owner: ProfileRow, { kind, reason, note, days = 0, remove }: Measure): void {
  if (owner.status === 'erased') {
    throw new StaffRefusal(409, 'member_erased', 'This member is erased, so nothing is left to act on.');
  }
  if (owner.status === 'banned' && (kind === 'ban' || kind === 'suspension')) {
    throw new StaffRefusal(409, 'already_banned', 'This member is banned already.');
  }
  const isPeriod = Number.isInteger(days) && days >= 1 && days <= MAX_SUSPENSION_DAYS;
  requireSound({
    kind: owner.fictional && kind !== 'removal' && 'A fictional profile can only have content removed.',
    note: reason === 'other' && !note && 'Say which rule was broken.',
    days: kind === 'suspension' && !isPeriod && `Give 1 to ${MAX_SUSPENSION_DAYS} whole days.`,
    remove: kind === 'removal' && remove.length === 0 && 'Choose what to remove.',
  });
}

/** `owner` comes from `lockProfile`. */
export async function impose(
  tx: OfficeContext,
  owner: ProfileRow,
  measure: Measure,
  reportId?: number,
): Promise<void> {
  const { db, clock } = tx;
  const { kind, reason, note, days = 0 } = measure;
  requireFitting(owner, measure);

  const removed: Removed[] = [];
  for (const content of measure.remove) {
    if (removed.some((done) => done.kind === content.kind && done.id === content.id)) continue;
    const taken = await removeContent(tx, owner, content);
    if (taken) removed.push(taken);
  }
  if (kind === 'removal' && removed.length === 0) {
    throw new StaffRefusal(
      409,
      'content_gone',
      'That is gone already. Warn the member, or dismiss the case.',
    );
  }

  const { id } = only(
    await db
      .insert(sanctions)
      .values({
        kind,
        reason,
        note,
        removed,
        reportId,
        siteId: tx.site.id,
        profileId: owner.id,
        decidedBy: tx.actor.name,
        deciderId: tx.actor.id,
        createdAt: clock.now(),
        endsAt: kind === 'suspension' ? fromNow(clock, days * DAY) : null,
      })
      .returning({ id: sanctions.id }),
  );
  tx.audit.details = `Sanction ${id}: ${kind}${kind === 'suspension' ? ` of ${days} days` : ''}, for ${reason}.`;
  if (owner.fictional) return outdateForms(tx, owner.id);

  if (kind === 'ban') await banAddress(tx, id, (await loadMember(db, owner.id)).account.email);
  if (kind === 'ban' || kind === 'suspension') {
    await settleStatus(tx, owner.id);
    await endLogins(tx, owner.id);
    // It is the one link that works without logging in, and would move the account off its banned address.
    await useUpLinks(tx, owner.id, 'mail-change');
    await renameAlbum(tx, owner.id);
  }
  await tx.jobs.enqueue(db, sanctionMail, { sanction: id });
}

async function lockSanction(tx: OfficeContext, id: number): Promise<[StoredSanction, ProfileRow]> {
  async function find(): Promise<StoredSanction> {
    const [found] = await tx.db
      .select()
      .from(sanctions)
      .where(and(eq(sanctions.id, id), eq(sanctions.siteId, tx.site.id)));
    if (!found) throw notFound();
    return found;
  }
  const owner = await lockProfile(tx, (await find()).profileId);
  return [await find(), owner];
}

/** Undoes all of a sanction, and so grants an appeal against it. */
export async function lift(tx: OfficeContext, id: number, answer: string): Promise<void> {
  const { db, clock } = tx;
  const [sanction, owner] = await lockSanction(tx, id);
  if (sanction.liftedAt) throw new StaffRefusal(409, 'already_decided', 'This is lifted already.');
  await db
    .update(sanctions)
    .set({ liftedAt: clock.now(), appeal: sanction.appeal && 'granted', answer, answeredAt: clock.now() })
    .where(eq(sanctions.id, id));
  await db.delete(bannedAddresses).where(eq(bannedAddresses.sanctionId, id));
  for (const content of sanction.removed) await restoreContent(tx, owner.id, content);
  tx.audit.details = `Sanction ${id} is lifted.`;
  if (owner.fictional) return outdateForms(tx, owner.id);
  await settleStatus(tx, owner.id);
  await tx.jobs.enqueue(db, reviewMail, { sanction: id, lifted: true });
}

export async function decideAppeal(
  tx: OfficeContext,
  id: number,
  { outcome, note }: { outcome: 'upheld' | 'granted'; note: string },
): Promise<void> {
  const [{ appeal, deciderId }] = await lockSanction(tx, id);
  if (appeal !== 'open') throw new StaffRefusal(409, 'already_decided', 'This appeal is closed already.');
  if (outcome === 'granted') return lift(tx, id, note);

  await requireSecondOpinion(tx, deciderId);
  requireSound({ note: !note && 'Tell the member why the decision stands.' });
  await tx.db
    .update(sanctions)
    .set({ appeal: 'upheld', answer: note, answeredAt: tx.clock.now() })
    .where(eq(sanctions.id, id));
  tx.audit.details = `Sanction ${id} stands.`;
  await tx.jobs.enqueue(tx.db, reviewMail, { sanction: id, lifted: false });
}
