import { eq, inArray } from 'drizzle-orm';
import { DAY, fromNow, HOUR } from '../../base/clock';
import { only } from '../../base/database';
import type { SiteServices } from '../../http/context';
import { profiles } from '../../members/tables';
import { banAddress } from '../../moderation/addresses';
import { settleStatus } from '../../moderation/bars';
import { notices, sanctions } from '../../moderation/tables';
import { albumOf } from '../../photos/album';
import { photos } from '../../photos/tables';
import { describeProfile } from '../../reports/evidence';
import { reports } from '../../reports/tables';
import { inTurn } from '../dice';
import { CAST } from './cast';
import { addressOf } from './credentials';
import type { Resident } from './members';
import { CASES, type DemoCase } from './moderation-cases';

const NEW_PHOTOS = 3;

async function fileCase(
  tx: SiteServices,
  demo: DemoCase,
  member: Resident,
  reporter: Resident,
): Promise<void> {
  const { db, clock, site } = tx;
  const { source = 'report', reason, details, lines = [], sanction } = demo;
  const createdAt = fromNow(clock, -demo.hoursAgo * HOUR);
  const decidedAt = fromNow(clock, (2 - demo.hoursAgo) * HOUR);
  const status = sanction ? 'upheld' : demo.dismissed ? 'cleared' : 'open';
  const profile = only(await db.select().from(profiles).where(eq(profiles.id, member.id)));
  const messages = lines.map((text, index) => ({
    id: index + 1,
    sender: source === 'report' && index % 2 === 1 ? reporter.id : member.id,
    text,
    attachment: null,
    file: null,
    sentAt: createdAt.toISOString(),
  }));
  const { id } = only(
    await db
      .insert(reports)
      .values({
        ...(source === 'report' && { reporterId: reporter.id, itemKind: 'profile', itemId: member.id }),
        siteId: site.id,
        source,
        profileId: member.id,
        reason,
        details,
        urgent: reason === 'without_consent',
        evidence: { profile: describeProfile(tx, profile), photos: [], messages },
        status,
        createdAt,
        decidedAt: status === 'open' ? null : decidedAt,
      })
      .returning(),
  );
  if (source === 'notice') {
    const sender = { name: 'Demo visitor', email: addressOf('visitor'), language: 'en' } as const;
    await db.insert(notices).values({ reportId: id, location: member.name, ...sender });
  }
  if (!sanction) return;

  const { appeal, kind } = sanction;
  const stored = only(
    await db
      .insert(sanctions)
      .values({
        ...sanction,
        siteId: site.id,
        profileId: member.id,
        reportId: id,
        reason,
        removed: [],
        decidedBy: 'Demo moderator',
        createdAt: decidedAt,
        endsAt: kind === 'suspension' ? new Date(decidedAt.getTime() + 7 * DAY) : null,
        appealedAt: appeal ? new Date(decidedAt.getTime() + HOUR) : null,
        answeredAt: appeal === 'upheld' ? new Date(decidedAt.getTime() + 5 * HOUR) : null,
      })
      .returning(),
  );
  if (kind === 'ban') await banAddress(tx, stored.id, addressOf(member.name));
  await settleStatus(tx, member.id);
}

/** It draws on the last of the extras, whom no story and no guide mentions. */
export async function seedModeration(tx: SiteServices, residents: Resident[]): Promise<void> {
  const extras = residents
    .filter(({ name, kind }) => kind === 'free' && CAST.every((character) => character.name !== name))
    .reverse();
  for (const demo of CASES)
    await fileCase(tx, demo, inTurn(extras, demo.member), inTurn(extras, demo.member + 20));

  const newest: number[] = [];
  for (const { id } of extras.slice(30, 30 + NEW_PHOTOS)) {
    newest.push(only((await albumOf(tx.db, id)).slice(-1)).id);
  }
  await tx.db
    .update(photos)
    .set({ review: 'due', createdAt: fromNow(tx.clock, -HOUR) })
    .where(inArray(photos.id, newest));
}
