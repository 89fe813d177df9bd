import type { Language } from '@kindling/shared/rules';
import { and, desc, eq, gt, isNull, notExists, or, type SQL } from 'drizzle-orm';
import { lockMember } from '../accounts/member';
import { inTransaction } from '../base/database';
import type { Job } from '../base/jobs';
import { Refusal } from '../base/refusal';
import type { Services } from '../base/services';
import type { SiteContext, SiteServices } from '../http/context';
import { hasLeft } from '../members/deleted';
import { profiles } from '../members/tables';
import { presentSupport } from '../sites/support';
import { sanctions, type StoredSanction } from './tables';

/** The sanctions that keep a member out now. */
function barring({ clock }: Services): SQL | undefined {
  return and(isNull(sanctions.liftedAt), or(eq(sanctions.kind, 'ban'), gt(sanctions.endsAt, clock.now())));
}

export function formatEnd({ site }: SiteServices, language: Language, endsAt: Date): string {
  return endsAt.toLocaleString(language === 'en' ? 'en-GB' : language, {
    day: 'numeric',
    month: 'long',
    year: 'numeric',
    hour: 'numeric',
    minute: '2-digit',
    timeZone: site.settings.time_zone,
    timeZoneName: 'short',
  });
}

/** Brings a member's status in line with their sanctions, and gives the one that keeps them out longest. */
export async function settleStatus(tx: Services, id: number): Promise<StoredSanction | undefined> {
  const { account, profile } = await lockMember(tx.db, id);
  const [bar] = await tx.db
    .select()
    .from(sanctions)
    .where(and(eq(sanctions.profileId, id), barring(tx)))
    // A ban has no end, which sorts first.
    .orderBy(desc(sanctions.endsAt))
    .limit(1);
  const free = account.status === 'active' ? 'active' : 'disabled';
  const status = bar ? (bar.kind === 'ban' ? 'banned' : 'suspended') : free;
  const isBarred = profile.status === 'banned' || profile.status === 'suspended';
  if ((bar || isBarred) && !hasLeft(profile)) {
    await tx.db.update(profiles).set({ status }).where(eq(profiles.id, id));
  }
  return bar;
}

/** Every way of logging in passes here. */
export async function refuseIfBarred(tx: SiteContext, id: number): Promise<void> {
  const bar = await settleStatus(tx, id);
  if (!bar) return;
  const email = presentSupport(tx.site).support_email;
  if (!bar.endsAt) throw new Refusal(403, 'banned', { values: { email } });
  const until = formatEnd(tx, tx.visitor.language, bar.endsAt);
  throw new Refusal(403, 'suspended', { values: { email, until } });
}

export const endSuspensions: Job = {
  name: 'end-suspensions',
  schedule: '*/5 * * * *',
  retries: 0,
  async run(services) {
    const { db } = services;
    const running = db
      .select({ id: sanctions.id })
      .from(sanctions)
      .where(and(eq(sanctions.profileId, profiles.id), barring(services)));
    const served = await db
      .select({ id: profiles.id })
      .from(profiles)
      .where(and(eq(profiles.status, 'suspended'), notExists(running)));
    for (const { id } of served) await inTransaction(services, (tx) => settleStatus(tx, id));
  },
};
