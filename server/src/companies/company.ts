import type { CompanyInfo } from '@kindling/shared/contract';
import { eq } from 'drizzle-orm';
import { only } from '../base/database';
import type { Services } from '../base/services';
import type { SiteServices } from '../http/context';
import { dialable } from '../sites/support';
import { companies } from './tables';

export type CompanyDraft = Omit<typeof companies.$inferInsert, 'addedAt'>;

/** Gives the id for a site's `company_id`. */
export async function addCompany({ db, clock }: Services, draft: CompanyDraft): Promise<number> {
  const values = { ...draft, addedAt: clock.now() };
  return only(await db.insert(companies).values(values).returning()).id;
}

/** A site without a company stands in for it, with its name alone. */
export async function presentCompany({ db, site }: SiteServices): Promise<CompanyInfo> {
  const id = site.settings.company_id;
  const [company] = id === null ? [] : await db.select().from(companies).where(eq(companies.id, id));
  return {
    name: company?.name ?? site.settings.name,
    address: company?.address ?? '',
    registration_number: company?.registrationNumber ?? '',
    city: company?.city ?? '',
    country: company?.country ?? '',
    tradenames: company?.tradenames ?? [],
    vat_numbers: company?.vatNumbers ?? [],
    support_phone: dialable(company?.supportPhone ?? ''),
    delete_discount: company?.deleteDiscount ?? 0,
    added: company?.addedAt.toISOString() ?? null,
  };
}
