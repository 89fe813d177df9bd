import pg from 'pg';

// Ids are of this type, which `pg` would give as text.
pg.types.setTypeParser(pg.types.builtins.INT8, Number);

/** The one site. Its other settings are the defaults, which the baseline has as constants. */
export interface Site {
  id: number;
}

export type Db = Pick<pg.Pool, 'query'>;

export async function loadSite(db: Db): Promise<Site> {
  const [site] = await run<Site>(db, 'select id from sites');
  if (!site) throw new Error('The database has no site.');
  return site;
}

export function today(): string {
  return new Date().toISOString().slice(0, 10);
}

export function refusal(statusCode: number): Error {
  return Object.assign(new Error('Refused.'), { statusCode });
}

const names = new Map<string, string>();

/** Runs a statement that is parsed once for each connection. */
export async function run<Row extends object>(db: Db, text: string, ...values: unknown[]): Promise<Row[]> {
  const name = names.get(text) ?? `s${names.size}`;
  names.set(text, name);
  return (await db.query<Row>({ name, text, values })).rows;
}
