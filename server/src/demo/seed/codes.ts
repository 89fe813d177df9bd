import { DAY, fromNow } from '../../base/clock';
import { discountCodes } from '../../discounts/tables';
import type { SiteServices } from '../../http/context';

/** One that any member may use on any order. */
export const OPEN_CODE = { code: 'KINDLE10', percentage: 10 };

export async function insertCodes({ db, site, clock }: SiteServices): Promise<void> {
  const inDays = (days: number): Date => fromNow(clock, days * DAY);
  const drafts: Omit<typeof discountCodes.$inferInsert, 'siteId' | 'currency' | 'createdAt'>[] = [
    { code: 'LASTSEASON', percentage: 20, validity: 'once-per-user', expiresAt: inDays(-10) },
    { code: 'PAUSED40', percentage: 40, validity: 'unlimited', status: 'disabled', expiresAt: inDays(60) },
    {
      code: 'IDEAL15',
      percentage: 15,
      validity: 'once-per-user',
      country: 'NL',
      paymentMethods: ['ideal'],
      expiresAt: inDays(120),
    },
    { code: 'BIG30', percentage: 30, validity: 'once-per-user', minimum: 4499, expiresAt: inDays(180) },
    { code: 'ONLYONCE', percentage: 50, validity: 'once', expiresAt: inDays(365) },
    { ...OPEN_CODE, validity: 'unlimited', expiresAt: inDays(365) },
  ];
  await db
    .insert(discountCodes)
    .values(drafts.map((draft) => ({ ...draft, siteId: site.id, currency: 'EUR', createdAt: inDays(-40) })));
}
