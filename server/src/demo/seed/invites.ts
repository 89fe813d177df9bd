import { DAY } from '../../base/clock';
import type { SiteServices } from '../../http/context';
import { invites } from '../../invites/tables';

/** A code in each state, for the back office. */
export async function seedInvites({ db, site, clock }: SiteServices): Promise<void> {
  const day = (offset: number): Date => new Date(clock.now().getTime() + offset * DAY);
  const codes = [
    { code: 'DEMOBETA', note: 'Demo: first testers', uses: 10, maxUses: 10, createdAt: day(-29) },
    { code: 'DEMOFAIR', note: 'Demo: a flyer', uses: 7, expiresAt: day(-9), createdAt: day(-23) },
    { code: 'DEMOFORUM', note: 'Demo: leaked', uses: 2, revokedAt: day(-11), createdAt: day(-12) },
    { code: 'DEMOPRESS', note: 'Demo: reviewers', uses: 1, maxUses: 5, createdAt: day(-3) },
  ];
  await db.insert(invites).values(codes.map((code) => ({ ...code, siteId: site.id })));
}
