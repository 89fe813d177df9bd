import type { Services } from '../base/services';
import { worksOn, type StaffContext } from '../office/access';
import { sites } from '../sites/tables';
import { companies } from './tables';

/** The ids of the sites that a company runs. */
export async function siteFinder({ db }: Services): Promise<(company: number) => number[]> {
  const all = await db.select().from(sites);
  return (company) => all.filter(({ settings }) => settings.company_id === company).map(({ id }) => id);
}

/** Someone who works on some of the sites knows only the companies of those. */
export async function companyChoices(ctx: StaffContext): Promise<{ value: number; label: string }[]> {
  const sitesOf = await siteFinder(ctx);
  return (await ctx.db.select().from(companies).orderBy(companies.name, companies.id))
    .filter(({ id }) => ctx.actor.siteIds === null || sitesOf(id).some((site) => worksOn(ctx.actor, site)))
    .map(({ id, name, city }) => ({ value: id, label: `${name}, ${city}` }));
}
