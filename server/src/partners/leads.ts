import { and, eq, gt, lte } from 'drizzle-orm';
import type { Job } from '../base/jobs';
import { Refusal } from '../base/refusal';
import { hashToken } from '../base/tokens';
import type { SiteServices } from '../http/context';
import { leads, type LeadRow } from './tables';

export const LEAD_DAYS = 7;

export async function requireLead({ db, site, clock }: SiteServices, token: string): Promise<LeadRow> {
  const [lead] = await db
    .select()
    .from(leads)
    .where(
      and(eq(leads.siteId, site.id), eq(leads.tokenHash, hashToken(token)), gt(leads.expiresAt, clock.now())),
    );
  if (!lead) throw new Refusal(400, 'link_invalid');
  return lead;
}

export async function dropLead({ db, site }: SiteServices, email: string): Promise<void> {
  await db.delete(leads).where(and(eq(leads.siteId, site.id), eq(leads.email, email)));
}

export const sweepLeads: Job = {
  name: 'sweep-leads',
  schedule: '43 * * * *',
  retries: 0,
  async run({ db, clock }) {
    await db.delete(leads).where(lte(leads.expiresAt, clock.now()));
  },
};
