import type { Database } from '../base/database';
import { JobQueue, type Job } from '../base/jobs';
import { createLog } from '../base/log';
import { domains } from '../domains';
import { damaged } from './archive';
import { listTables, type Table } from './catalogue';
import type { Part } from './contents';
import { BackupError, type Header } from './format';
import { applyMigrations, type Migrations } from './migrations';
import { quoted, select, settle, type Session } from './session';

/**
 * Rows arrive in no order of references, triggers have acted on them before, and an index is built faster
 * than it is kept up. PostgreSQL's own switch for this needs a superuser.
 */
const OBSTACLES = `
  select 1 as turn, format('alter table %s drop constraint %I', conrelid::regclass, conname) as lift,
    format('alter table %s add constraint %I %s', conrelid::regclass, conname, pg_get_constraintdef(oid)) as renew
  from pg_constraint where contype = 'f' and conrelid = any($1::text[]::regclass[])
  union all
  select 2, format('drop index %s', indexrelid::regclass), pg_get_indexdef(indexrelid)
  from pg_index where indrelid = any($1::text[]::regclass[])
    and not exists (select from pg_constraint where conindid = indexrelid and contype <> 'f')
  union all
  select 3, format('alter table %s disable trigger %I', tgrelid::regclass, tgname),
    format('alter table %s enable trigger %I', tgrelid::regclass, tgname)
  from pg_trigger where not tgisinternal and tgenabled = 'O' and tgrelid = any($1::text[]::regclass[])
  order by turn`;

function insertInto(table: Table, columns: string[]): string {
  const values = columns.map((column, place) => {
    const type = table.types[table.columns.indexOf(column)];
    if (!type)
      throw new BackupError(`The backup has a column ${table.name}.${column}, which no migration makes.`);
    return `(line ->> ${place})::${type}`;
  });
  return `insert into ${quoted(table.name)} (${columns.map(quoted).join(', ')}) overriding system value
    select ${values.join(', ')} from jsonb_array_elements($1::text::jsonb) as line`;
}

/** The queue's tables and jobs join the transaction, so that a restore is whole or not at all. */
function queueIn(session: Session, jobs: readonly Job[]): JobQueue {
  const database: Database = {
    db: session.db,
    transaction: (work) => work(session.db),
    batch: (text) => session.script(text.replace(/^\s*BEGIN;|COMMIT;\s*$/g, '')),
    alone: (_name, work) => work(),
    listen: () => Promise.resolve(),
    close: () => Promise.resolve(),
  };
  return new JobQueue(database, jobs, { log: createLog('error'), background: false });
}

/** Fills an empty database, inside its session's transaction. */
export class Loader {
  /** The tables and jobs of the backup that this release has no place for. */
  readonly leftOut = new Set<string>();
  private readonly jobs = domains.flatMap((domain) => domain.jobs ?? []);
  private readonly queue: JobQueue;
  private readonly inserts = new Map<string, string | undefined>();
  private renewals: string[] = [];

  constructor(
    private readonly session: Session,
    private readonly header: Header,
    private readonly migrations: Migrations,
  ) {
    this.queue = queueIn(session, this.jobs);
  }

  async begin(): Promise<void> {
    const { session } = this;
    await this.queue.open().finally(() => this.queue.close());
    // pg-boss has set time limits of its own.
    await settle(session.db);
    await applyMigrations(session, this.migrations.before);

    const tables = await listTables(session.db);
    for (const { name, columns } of this.header.tables) {
      const table = tables.find((one) => one.name === name);
      this.inserts.set(name, table && insertInto(table, columns));
    }
    const names = tables.map(({ name }) => quoted(name));
    const obstacles = await select<{ lift: string; renew: string }>(session.db, OBSTACLES, [names]);
    for (const { lift } of obstacles) await session.script(lift);
    this.renewals = obstacles.map(({ renew }) => renew).reverse();
    // A migration may bring rows, which the backup has as well.
    await session.script(`truncate ${names.join(', ')}`);
  }

  async addRows({ table, lines }: Part & { kind: 'rows' }): Promise<void> {
    if (!this.inserts.has(table)) throw damaged(`its header does not list the table ${table}`);
    const insert = this.inserts.get(table);
    if (insert) await select(this.session.db, insert, [`[${lines.join(',')}]`]);
    else this.leftOut.add(`the table ${table}`);
  }

  async addJobs({ jobs }: Part & { kind: 'jobs' }): Promise<void> {
    for (const { name, data } of jobs) {
      const job = this.jobs.find((one) => one.name === name);
      if (job) await this.queue.enqueue(this.session.db, job, data ?? {});
      else this.leftOut.add(`the job ${name}`);
    }
  }

  async finish(): Promise<void> {
    const { session } = this;
    for (const { name, value, used } of this.header.sequences) {
      await select(session.db, 'select setval(to_regclass($1), $2::text::bigint, $3)', [
        quoted(name),
        value,
        used,
      ]);
    }
    for (const statement of this.renewals) await session.script(statement);
    await applyMigrations(session, this.migrations.after);
    for (const { name } of await listTables(session.db)) await session.script(`analyze ${quoted(name)}`);
  }
}
