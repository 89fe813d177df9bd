import pg from 'pg';

/** Nobody lives in the last. */
export const COUNTRIES = ['NL', 'DE', 'BE', 'AT', 'DK'];

/** The members who are logged in, numbered from 0. They are spread evenly over the profiles. */
export const MEMBERS = 10_000;

export function profileOf(member: number, profiles: number): number {
  return ((member % MEMBERS) + 1) * (profiles / MEMBERS);
}

export function tokenOf(member: number): string {
  return `token-${member % MEMBERS}`;
}

const insertProfiles = (count: number): string => `
  select setseed(0.5);
  with countries (country, share, regions) as (values
    ('NL', numrange(0, 0.6), '{ZH,NH,NB,GE,UT,OV,LI,FR,GR,DR,FL,ZE}'::text[]),
    ('DE', numrange(0.6, 0.88), '{NW,BY,BW,NI,HE,RP,SN,BE,SH,BB,ST,TH,HH,MV,SL,HB}'),
    ('BE', numrange(0.88, 0.998), '{VAN,VOV,WHT,BRU,VWV,VBR,WLG,VLI,WNA,WBR,WLX}'),
    ('AT', numrange(0.998, 1), '{9,3,4,6,7,2,5,8}')
  ), drawn as materialized (
    select id, random()::numeric as place, id % ${count / MEMBERS} = 0 as member from generate_series(1, ${count}) as id
  )
  insert into profiles (id, site_id, name, name_key, status, invisible, privacy, premium, gender, looking_for,
    date_of_birth, country, region, city, about, interests, active_at) overriding system value
  select id, (select id from sites), 'Member ' || id, 'member ' || id,
    case when member or random() < 0.92 then 'active' else 'disabled' end,
    not member and random() < 0.02, random() < 0.05, random() < 0.1,
    case when random() < 0.4 then 'female' else 'male' end, 'everyone',
    current_date - (365.25 * (18.1 + 70 * random() * random()))::int,
    country, regions[1 + floor(cardinality(regions) * random() * random())::int], 'Town ' || id % 500,
    repeat('A few words about me. ', id % 8), '{}', now() - interval '1 hour' - random() ^ 2 * interval '365 days'
  from drawn join countries on share @> place;

  insert into photos (profile_id, position, key, blurred_key, created_at)
  select id, 0, lpad(id::text, 32, 'p'), lpad(id::text, 32, 'b'), now()
  from generate_series(1, ${count}) as id where random() < 0.7`;

/** Each member has 10 chats, 20 likes given, 20 received, 10 matches and a block. */
const insertMembers = (count: number): string => `
  create function pg_temp.profile_of(member int) returns int immutable
    return ((member + ${MEMBERS}) % ${MEMBERS} + 1) * ${count / MEMBERS};
  create temporary table members as
    select member, pg_temp.profile_of(member) as id from generate_series(0, ${MEMBERS - 1}) as member;

  insert into accounts (id, site_id, email, password_hash, status, language, credits, created_at)
  select id, (select id from sites), id || '@bench.example', '', 'active', 'en', 100000, now() from members;
  insert into ledger (account_id, amount, reason, cause_id, created_at)
  select id, credits, 'signup', id, now() from accounts;
  insert into logins (account_id, token_hash, created_at, used_at, expires_at)
  select id, translate(encode(sha256(('token-' || member)::bytea), 'base64'), '+/=', '-_'),
    now(), now(), now() + interval '1 day' from members;

  insert into likes (liker_id, liked_id, seen, created_at)
  select id, pg_temp.profile_of(member + step), step < 12, now() - random() * interval '30 days'
  from members, generate_series(-5, 15) as step where step <> 0;
  insert into blocks (blocker_id, blocked_id, created_at)
  select id, pg_temp.profile_of(member + 15 + member % 10), now() from members;

  create temporary table pairs as
    select member * 5 + step as conversation, id as one, pg_temp.profile_of(member + step) as other
    from members, generate_series(1, 5) as step;
  insert into conversations (id, created_at) overriding system value select conversation, now() from pairs;
  insert into messages (id, conversation_id, sender_id, text, sent_at) overriding system value
  select conversation * 2 - 1, conversation, one, 'Hello, how was your weekend?', now() from pairs union all
  select conversation * 2, conversation, other, 'Lovely, I went to the sea. And yours?', now() from pairs;
  select setval(pg_get_serial_sequence('messages', 'id'), max(id)) from messages;
  insert into chats (profile_id, partner_id, conversation_id, last_message_id, read_message_id, unread, partner_wrote)
  select one, other, conversation, conversation * 2, conversation * 2 - 1, 1, true from pairs union all
  select other, one, conversation, conversation * 2, conversation * 2, 0, true from pairs`;

/** Fills a database that has one site and no members. `profiles` is a multiple of `MEMBERS`. */
export async function populate(url: string, profiles: number): Promise<void> {
  const db = new pg.Client(url);
  await db.connect();
  // Ctrl-C stops PostgreSQL, and the statement under way then fails by itself.
  db.on('error', () => undefined);
  try {
    // Skipping the checks of foreign keys, and building the indexes afterwards, is several times as quick.
    await db.query('set session_replication_role = replica');
    const { rows: indexes } = await db.query<{ indexname: string; indexdef: string }>(
      "select indexname, indexdef from pg_indexes where indexname like 'profiles_search%'",
    );
    for (const { indexname } of indexes) await db.query(`drop index ${indexname}`);
    await db.query(insertProfiles(profiles));
    for (const { indexdef } of indexes) await db.query(indexdef);
    await db.query(insertMembers(profiles));
    await db.query('vacuum analyze');
    // After the vacuum, because on a live site the rows that a search finds first have just changed.
    await db.query(`update profiles set active_at = date_trunc('milliseconds', now() - random() * interval '10 seconds')
      where id in (select id from members)`);
    await db.query('checkpoint');
  } finally {
    await db.end();
  }
}
