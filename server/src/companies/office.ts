import type { CompanyDetails, SiteCompany } from '@kindling/shared/contract';
import { isKnownCountry } from '@kindling/shared/rules';
import { eq } from 'drizzle-orm';
import { only } from '../base/database';
import { requireSound, StaffRefusal } from '../base/refusal';
import type { Api } from '../http/api';
import { worksOn, type OfficeContext } from '../office/access';
import { describeChanges } from '../office/changes';
import { nextVersion } from '../office/versions';
import { editSite } from '../sites/office/edit';
import { presentSetup } from '../sites/office/setup';
import { isPhoneNumber } from '../sites/support';
import { siteFinder } from './choices';
import { addCompany, type CompanyDraft } from './company';
import { companies } from './tables';

function draftOf(details: CompanyDetails): CompanyDraft {
  const { name, address, city, country, registration_number, support_phone } = details;
  requireSound({
    name: !name && 'Give the registered name.',
    address: !address && 'Give the street, number and postal code.',
    city: !city && 'Give the city.',
    country: !isKnownCountry(country) && 'Choose a country.',
    registration_number: !registration_number && 'Give the number in the trade register.',
    support_phone:
      support_phone !== '' && !isPhoneNumber(support_phone) && 'Give a number such as +31 20 123 4567.',
  });
  return {
    name,
    address,
    city,
    country,
    registrationNumber: registration_number,
    tradenames: details.tradenames.filter(Boolean),
    vatNumbers: details.vat_numbers.filter(Boolean),
    supportPhone: support_phone,
    deleteDiscount: details.delete_discount,
  };
}

async function present(ctx: OfficeContext, row: typeof companies.$inferSelect): Promise<SiteCompany> {
  const { id, version, name, address, city, country, tradenames } = row;
  return {
    ...{ id, version, name, address, city, country, tradenames },
    registration_number: row.registrationNumber,
    vat_numbers: row.vatNumbers,
    support_phone: row.supportPhone,
    delete_discount: row.deleteDiscount,
    other_sites: (await siteFinder(ctx))(id).length - 1,
  };
}

async function changeCompany(
  tx: OfficeContext,
  edited: CompanyDetails & { id: number; version: number },
): Promise<SiteCompany> {
  if (edited.id !== tx.site.settings.company_id) {
    throw new StaffRefusal(409, 'changed_meanwhile', 'This site has another company now. Reload to see it.');
  }
  if (!(await siteFinder(tx))(edited.id).every((site) => worksOn(tx.actor, site))) {
    const message = 'This company also runs a site that you do not work on, so you cannot change it.';
    throw new StaffRefusal(403, 'company_shared', message);
  }
  const itself = eq(companies.id, edited.id);
  const stored = only(await tx.db.select().from(companies).where(itself).for('update'));
  const draft = draftOf(edited);
  const changes = { ...draft, version: nextVersion(stored, edited) };
  tx.audit.details = describeChanges<CompanyDraft>(stored, draft);
  return present(tx, only(await tx.db.update(companies).set(changes).where(itself).returning()));
}

export function companyOfficeRoutes(api: Api): void {
  api.office('GET /api/admin/sites/{site}/setup/company', ['owner'], async (ctx) => {
    const id = ctx.site.settings.company_id ?? 0;
    const [row] = await ctx.db.select().from(companies).where(eq(companies.id, id));
    return { company: row ? await present(ctx, row) : null };
  });

  api.office('POST /api/admin/sites/{site}/setup/company', ['owner'], async (tx, { body }) => {
    tx.audit.details = `${body.name}.`;
    const site = await editSite(tx, body, async ({ settings }) => ({
      settings: { ...settings, company_id: await addCompany(tx, draftOf(body)) },
    }));
    return presentSetup(tx, site);
  });

  api.office('PUT /api/admin/sites/{site}/setup/company', ['owner'], (tx, { body }) =>
    changeCompany(tx, body),
  );
}
