import type { AnswerOf } from '@kindling/shared/contract';
import type pg from 'pg';
import { IN_WORLD, OPEN } from './cards';
import { countUse, hash, type Viewer } from './login';
import { refusal, run, type Db, type Site } from './site';

const COST = 2;
const ROUTE = 'POST /api/members/:id/messages';
const REPEATS_LOOKED_INTO = 5;

type Sent = AnswerOf<'POST /api/members/{id}/messages'>;

interface Draft {
  to: number;
  text: string;
  key: string;
}

const RECORD = 'caller = $1 and route = $2 and key = $3';

const CLAIM = `
  insert into idempotency_records as r (caller, route, key, expires_at) values ($1, $2, $3, now() + interval '1 day')
  on conflict (caller, route, key) do update set expires_at = excluded.expires_at, answer = null
  where r.expires_at <= now() returning key`;

const PAY = `update accounts set credits = credits - ${COST} where id = $1 and credits >= ${COST} returning credits`;

const LOCK =
  'select pg_advisory_xact_lock(hashtextextended($1, 0)), pg_advisory_xact_lock(hashtextextended($2, 0))';

const STANDING = `
  select (select conversation_id from chats where profile_id = $1 and partner_id = p.id) as conversation,
    p.fictional or exists (select from push_subscriptions s join logins l on l.id = s.login_id
      where l.account_id = p.id and l.expires_at > now()) as needs_more
  from profiles p, profiles me
  where p.id = $4 and me.id = $1 and p.id <> $1 and ${IN_WORLD} and ${OPEN}
    and p.status = 'active' and not p.invisible and not me.invisible and not me.withheld`;

/** $1 writes $4 to $2, in conversation $3. $5 is the key under which that text is counted. */
const DELIVER = `
  with sent as (
    insert into messages (conversation_id, sender_id, text, sent_at) values ($3, $1, $4, now()) returning id, sent_at
  ), mine as (
    update chats set last_message_id = (select id from sent) where profile_id = $1 and partner_id = $2
  ), theirs as (
    update chats set last_message_id = (select id from sent), unread = unread + 1, partner_wrote = true
    where profile_id = $2 and partner_id = $1 returning unread
  ), booked as (
    insert into ledger (account_id, amount, reason, cause_id, created_at)
    select $1, -${COST}, 'message', id, now() from sent
  ), planned as (
    insert into notification_agenda (account_id, topic, due_at)
    values ($2, 'activity', now() + interval '5 minutes'), ($2, 'unread', now() + interval '1 day')
    on conflict do nothing
  ), arrived as (
    insert into notification_arrivals (account_id, sender_id, kind, type, arrived_at)
    values ($2, $1, 'message', 'new_messages', now())
    on conflict (account_id, sender_id, kind) do update
    set id = default, type = excluded.type, arrived_at = now(), mailed = false, reminded = false
    where (select unread from theirs) = 1
  ), counted as (${countUse('$5', '1 day')})
  select id, sent_at, (select count from counted) as repeats,
    (select count(pg_notify('kindling_events', json_build_object('member', member, 'event', event)::text))
      from (values
        ($1, json_build_object('type', 'message', 'conversation', $3, 'profile', $2, 'message', id)),
        ($2, json_build_object('type', 'message', 'conversation', $3, 'profile', $1, 'message', id)),
        ($1, json_build_object('type', 'account'))) as notices (member, event))
  from sent`;

async function deliver(
  tx: Db,
  site: Site,
  { id, hide_fictional }: Viewer,
  { to, text }: Draft,
): Promise<Sent> {
  const [paid] = await run<{ credits: number }>(tx, PAY, id);
  if (!paid) throw refusal(402);
  await run(tx, LOCK, `pair ${Math.min(id, to)} ${Math.max(id, to)}`, `agenda ${to}`);
  type Standing = { conversation: number | null; needs_more: boolean };
  const [standing] = await run<Standing>(tx, STANDING, id, site.id, hide_fictional, to);
  if (!standing) throw refusal(403);
  const { conversation } = standing;
  if (!conversation || standing.needs_more) throw refusal(501);

  const letters =
    text
      .normalize('NFKC')
      .toLowerCase()
      .match(/[\p{L}\p{N}]+/gu) ?? [];
  const counter = `text ${hash(letters.join(''))} member ${id}`;
  type Stored = { id: number; sent_at: Date; repeats: number };
  const [stored] = await run<Stored>(tx, DELIVER, id, to, conversation, text, counter);
  if (!stored || stored.repeats >= REPEATS_LOOKED_INTO) throw refusal(501);
  const sent_at = stored.sent_at.toISOString();
  return { message: { id: stored.id, conversation, sender: id, text, sent_at, read: false }, ...paid };
}

async function deliverOnce(tx: Db, site: Site, viewer: Viewer, draft: Draft): Promise<string | undefined> {
  const record = [`member ${viewer.id}`, `${ROUTE} ${draft.to}`, draft.key];
  if ((await run(tx, CLAIM, ...record)).length === 0) {
    const first = `select answer from idempotency_records where ${RECORD}`;
    return (await run<{ answer: string }>(tx, first, ...record))[0]?.answer;
  }
  const answer = JSON.stringify(await deliver(tx, site, viewer, draft));
  await run(tx, `update idempotency_records set answer = $4 where ${RECORD}`, ...record, answer);
  return answer;
}

/** Gives the answer as JSON. */
export async function sendMessage(
  pool: pg.Pool,
  site: Site,
  viewer: Viewer,
  draft: Draft,
): Promise<string | undefined> {
  const tx = await pool.connect();
  try {
    await tx.query('begin');
    const answer = await deliverOnce(tx, site, viewer, draft);
    await tx.query('commit');
    return answer;
  } catch (error) {
    await tx.query('rollback');
    throw error;
  } finally {
    tx.release();
  }
}
