import type { AnswerOf } from '@kindling/shared/contract';
import { latestBirthDate } from '@kindling/shared/rules';
import type { Search } from '../filters';
import { ADMITS, CARD, IN_WORLD, presentCard, type CardRow } from './cards';
import type { Viewer } from './login';
import { today, type Db, type Site } from './site';

const PAGE_SIZE = 20;
const MAX_TOTAL = 1000;

const LISTED = `${IN_WORLD} and p.status = 'active' and not p.invisible and not p.withheld and p.id <> $1 and ${ADMITS}`;

/** Adds the filters' values to `values`, and gives their conditions. */
function conditionsOf({ country, countryregion, min_age, max_age }: Search, values: unknown[]): string {
  const slot = (value: string): string => `$${values.push(value)}`;
  let where = LISTED;
  if (country) where += ` and p.country = ${slot(country)}`;
  if (countryregion) where += ` and p.region = ${slot(countryregion)} and not p.fictional`;
  if (min_age) where += ` and p.date_of_birth <= ${slot(latestBirthDate(today(), min_age))}`;
  if (max_age) where += ` and p.date_of_birth > ${slot(latestBirthDate(today(), max_age + 1))}`;
  return where;
}

export async function searchMembers(
  db: Db,
  site: Site,
  viewer: Viewer,
  { page = 1, ...filters }: Search,
): Promise<AnswerOf<'GET /api/members'>> {
  const values: unknown[] = [viewer.id, site.id, viewer.hide_fictional];
  const where = conditionsOf(filters, values);
  const genders = ['female', 'male'].filter((one) => [undefined, 'everyone', one].includes(filters.gender));
  const skipped = (page - 1) * PAGE_SIZE;

  const latest = genders.map(
    (gender) => `(select p.* from profiles p where ${where} and p.gender = '${gender}'
      order by active_at desc, id desc limit ${skipped + PAGE_SIZE + 1})`,
  );
  // Unnamed, so that they are planned for their values: one kept plan cannot serve broad and rare filters.
  const { rows: found } = await db.query<CardRow>(
    `select ${CARD} from (select * from (${latest.join(' union all ')}) as latest
      order by active_at desc, id desc limit ${PAGE_SIZE + 1} offset ${skipped}) p
    order by active_at desc, id desc`,
    values,
  );

  let total = skipped + found.length;
  if (found.length > PAGE_SIZE || (found.length === 0 && page > 1)) {
    const counted = await db.query<{ total: number }>(
      `select count(*)::int as total from (select from profiles p
        where ${where} and p.gender in ('${genders.join("', '")}') limit ${MAX_TOTAL + 1}) as found`,
      values,
    );
    total = counted.rows[0]?.total ?? 0;
  }
  const day = today();
  return {
    results: found.slice(0, PAGE_SIZE).map((row) => presentCard(row, day)),
    total: Math.min(total, MAX_TOTAL),
    total_capped: total > MAX_TOTAL,
    page,
    has_more: found.length > PAGE_SIZE,
    filters,
  };
}
