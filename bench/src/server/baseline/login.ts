import { createHash } from 'node:crypto';
import type { FastifyRequest } from 'fastify';
import { refusal, run, type Db, type Site } from './site';

const MAX_PER_MINUTE = 120;

export interface Viewer {
  id: number;
  hide_fictional: boolean;
}

export function hash(text: string): string {
  return createHash('sha256').update(text).digest('base64url');
}

/** `columns` are further ones of `a`, the account, and `p`, the profile. */
export async function authenticate<More extends object = object>(
  db: Db,
  site: Site,
  request: FastifyRequest,
  columns = '',
): Promise<Viewer & More> {
  const [member] = await run<Viewer & More & { login: number; stale: boolean }>(
    db,
    `select a.id, a.hide_fictional, l.id as login,
      least(l.used_at, p.active_at) < now() - interval '5 minutes' as stale ${columns}
    from logins l join accounts a on a.id = l.account_id join profiles p on p.id = a.id
    where l.token_hash = $1 and l.expires_at > now() and a.site_id = $2`,
    hash(request.cookies.kindling_login ?? ''),
    site.id,
  );
  if (!member) throw refusal(403);
  if (member.stale) {
    const touch = `with used as (update logins set used_at = now() where id = $1)
      update profiles set active_at = now() where id = $2`;
    await run(db, touch, member.login, member.id);
  }
  return member;
}

/** Counts a use of `key`, which is SQL. */
export const countUse = (key: string, window: string): string => `
  insert into rate_limits as r (key, count, resets_at) values (${key}, 1, now() + interval '${window}')
  on conflict (key) do update set
    count = case when r.resets_at > now() then r.count + 1 else 1 end,
    resets_at = case when r.resets_at > now() then r.resets_at else excluded.resets_at end
  returning count`;

const COUNT_CALL = countUse('$1', '1 minute');

export async function enforceLimit(db: Db, call: string, viewer: Viewer): Promise<void> {
  const [use] = await run<{ count: number }>(db, COUNT_CALL, `${call} member ${viewer.id}`);
  if (!use || use.count > MAX_PER_MINUTE) throw refusal(429);
}
