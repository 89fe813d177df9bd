import { calendarDateIn } from '@kindling/shared/rules';
import { DAY, MINUTE } from '../../base/clock';
import type { SiteServices } from '../../http/context';
import { likes } from '../../likes/tables';
import { lastDays } from '../../overview/period';
import { returningMembers } from '../../overview/tables';
import { Dice } from '../dice';
import { HISTORY_DAYS, isExtra, type Resident } from './members';
import { seedSmallTalk } from './small-talk';

/** In percent. */
const RETURNED = { free: 24, premium: 36, fictional: 0 };

function seeks(one: Resident, other: Resident): boolean {
  return one !== other && (one.lookingFor === 'everyone' || one.lookingFor === other.gender);
}

async function seedLikes({ db, clock }: SiteServices, extras: Resident[], dice: Dice): Promise<void> {
  const now = clock.now().getTime();
  const drafts = extras.flatMap((giver) => {
    const fitting = extras.filter((other) => seeks(giver, other) && seeks(other, giver));
    const chosen = Array.from({ length: Math.min(fitting.length, 6) }, () => dice.pick(fitting));
    return chosen.flatMap((liked) => {
      const from = Math.max(now - HISTORY_DAYS * DAY, giver.joinedAt.getTime(), liked.joinedAt.getTime());
      const until = now - Math.max(giver.idle, liked.idle);
      if (until <= from) return [];
      const at = dice.between(from, until);
      const backAt = Math.min(until, at + dice.between(1, DAY / MINUTE) * MINUTE);
      const like = { likerId: giver.id, likedId: liked.id, seen: true, createdAt: new Date(at) };
      const back = { likerId: liked.id, likedId: giver.id, seen: true, createdAt: new Date(backAt) };
      return dice.between(1, 100) <= RETURNED[giver.kind] ? [like, back] : [like];
    });
  });
  await db.insert(likes).values(drafts).onConflictDoNothing();
}

async function seedReturns(tx: SiteServices, members: Resident[], dice: Dice): Promise<void> {
  const { db, clock, site } = tx;
  const now = clock.now().getTime();
  const dayOf = (moment: number): string => calendarDateIn(site.settings.time_zone, new Date(moment));
  const spans = members.map(({ joinedAt, idle }) => ({
    first: dayOf(joinedAt.getTime()),
    last: dayOf(now - idle),
  }));
  await db.insert(returningMembers).values(
    lastDays(tx, HISTORY_DAYS).map((day) => ({
      siteId: site.id,
      day,
      count: spans.filter(({ first, last }) => first < day && (day === last || (day < last && dice.oneIn(3))))
        .length,
    })),
  );
}

/** A month of visits, likes and chats for the overview. The cast has no part in the last two. */
export async function seedHistory(tx: SiteServices, members: Resident[]): Promise<void> {
  const dice = new Dice(`${tx.site.domain} history`);
  const extras = members.filter((member) => isExtra(tx, member));
  await seedReturns(tx, members, dice);
  await seedLikes(tx, extras, dice);
  await seedSmallTalk(tx, extras, dice);
}
