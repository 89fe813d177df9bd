import { logins } from '../../accounts/tables';
import { DAY, fromNow } from '../../base/clock';
import { only } from '../../base/database';
import { hashToken, randomToken } from '../../base/tokens';
import type { SiteServices } from '../../http/context';
import { blocks } from '../../members/tables';
import { CAST, PREMIUM_MEMBER } from './cast';
import type { Resident } from './members';

/** Gives the premium member's settings something to show: another device, and a block. */
export async function seedSettings({ db, clock }: SiteServices, residents: Resident[]): Promise<void> {
  const { id } = only(residents.filter(({ name }) => name === PREMIUM_MEMBER.name));
  const extras = residents.filter(({ name }) => CAST.every((character) => character.name !== name));
  const blocked = only(extras.filter(({ gender, kind }) => gender === 'male' && kind === 'free'));

  await db.insert(blocks).values({ blockerId: id, blockedId: blocked.id, createdAt: fromNow(clock, -DAY) });
  await db.insert(logins).values({
    accountId: id,
    tokenHash: hashToken(randomToken()),
    browser: 'Safari',
    system: 'iPad',
    createdAt: fromNow(clock, -3 * DAY),
    usedAt: fromNow(clock, -2 * DAY),
    expiresAt: fromNow(clock, 27 * DAY),
  });
}
