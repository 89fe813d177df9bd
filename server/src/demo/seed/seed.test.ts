import { INTERESTS } from '@kindling/shared/rules';
import { eq, sql } from 'drizzle-orm';
import { demo, DEMO_LOGINS } from '..';
import { verifyLedger } from '../../credits/verify';
import { profiles } from '../../members/tables';
import { findRegion } from '../../sites/regions';
import { sites } from '../../sites/tables';
import { aStaffMember, testServer } from '../../testing';

const MAIN = { domain: 'localhost' };
const DUTCH = { domain: 'nl.localhost' };
const [FREE, PREMIUM] = DEMO_LOGINS;

async function query(server, text) {
  return (await server.services.db.execute(sql.raw(text))).rows;
}

async function profilesOf(server, { domain }) {
  const site = await server.app.findSite(domain);
  return server.services.db.select().from(profiles).where(eq(profiles.siteId, site.id));
}

describe('the seeded demo', () => {
  const server = testServer({ extension: demo });

  async function loggedIn({ email, password }) {
    const client = server.visitor(MAIN);
    const { body } = await client.post('/api/user.php', { email, password });
    return Object.assign(client, { user: body.user });
  }

  it('has 300 members over 16 countries, about one in eight of them fictional', async () => {
    const members = await profilesOf(server, MAIN);
    expect(members).toHaveLength(300);
    expect(new Set(members.map((member) => member.country)).size).toBe(16);
    expect(new Set(members.map((member) => member.about)).size).toBe(300);
    expect(members.filter((member) => member.fictional).length / 300).toBeCloseTo(1 / 8, 1);
  });

  it('gives adults a town in a real region and harmless interests, and fictional profiles no town', async () => {
    const sexual = INTERESTS.filter((name) => /sex|bondage|lingerie|masturb|sado|threesome|night/.test(name));
    for (const member of [...(await profilesOf(server, MAIN)), ...(await profilesOf(server, DUTCH))]) {
      expect(member.city === null).toBe(member.fictional);
      expect(findRegion(member.country, member.region) === undefined).toBe(member.fictional);
      expect(member.dateOfBirth <= '2005-06-15' && member.dateOfBirth > '1957-06-15').toBe(true);
      expect(member.interests.filter((interest) => sexual.includes(interest))).toEqual([]);
    }
  });

  it.each(['female', 'male'])("fills the page of a visitor's search for %s members", async (gender) => {
    const { body } = await server.visitor(MAIN).get(`/api/members?gender=${gender}&country=NL`);
    expect(body.results).toHaveLength(20);
    expect(body.results.every((member) => member.main_image)).toBe(true);
  });

  it('fills the first page of a member at home and of one abroad', async () => {
    for (const login of [FREE, PREMIUM, { ...FREE, email: 'mikko@demo.example' }]) {
      const { body } = await (await loggedIn(login)).get('/api/members?fallback=preferences');
      expect(body.results).toHaveLength(20);
    }
  });

  it('keeps the rules on balances, accounts, premium, photos and fictional profiles', async () => {
    const breaches = await query(
      server,
      `select 'balance', id from accounts a where credits <> (select sum(amount) from ledger where account_id = a.id)
       union all select 'account', id from profiles where fictional = (id in (select id from accounts))
       union all select 'premium', id from profiles
         where premium <> (id in (select account_id from orders where status = 'completed'))
       union all select 'photos', id from profiles p where (select count(*) from photos where profile_id = p.id)
         not between 1 and case when premium or fictional then 5 else 3 end
       union all select 'like', id from profiles where fictional and id in (select liker_id from likes)
       union all select 'first word', m.id from messages m join profiles p on p.id = sender_id
         where fictional and m.id in (select min(id) from messages group by conversation_id)
       union all select 'unanswered', profile_id from chats join profiles p on p.id = partner_id
         join messages m on m.id = last_message_id where fictional and sender_id <> p.id and answer_due_at is null
       union all select 'unread', profile_id from chats c where unread <> (select count(*) from messages
         where conversation_id = c.conversation_id and sender_id = partner_id and id > read_message_id)`,
    );
    expect(breaches).toEqual([]);
  });

  it('has a month of orders with refunds and a chargeback, on which the ledger verifies', async () => {
    const statuses = await query(server, 'select distinct status from orders');
    expect(statuses.map(({ status }) => status)).toEqual(
      expect.arrayContaining(['completed', 'failed', 'cancelled', 'refunded', 'charged_back']),
    );
    expect(await verifyLedger(server.services.db)).toEqual([]);
  });

  it('has every kind of case, and bans a member whose photos are not drawn yet', async () => {
    const { id } = await server.app.findSite(MAIN.domain);
    const moderator = await aStaffMember(server, 'moderator');
    const { rows } = (await moderator.get(`/api/admin/sites/${id}/cases`)).body;
    expect(new Set(rows.map(({ kind }) => kind)).size).toBe(5);

    const ban = { member: rows.find(({ kind }) => kind === 'flag').member_id, kind: 'ban', reason: 'scam' };
    expect((await moderator.post(`/api/admin/sites/${id}/sanctions`, ban)).status).toBe(204);
  });

  it('has a free login with 10 credits', async () => {
    expect((await loggedIn(FREE)).user).toMatchObject({ credits: 10, paid_user: false });
  });

  it('has a premium login with 8 credits, chats, new likes and matches', async () => {
    const member = await loggedIn(PREMIUM);
    expect(member.user).toMatchObject({ credits: 8, paid_user: true });

    const { chats } = (await member.get('/api/chats.php')).body;
    expect(chats.map((chat) => chat.num_unread_messages)).toEqual([2, 1, 0, 0, 0, 0, 0, 0]);
    const times = chats.map((chat) => chat.last_message.sent_at);
    expect(times).toEqual([...times].sort().reverse());

    const { new_likes, matches } = (await member.get('/api/likes.php')).body;
    expect(new_likes).toBe(2);
    const partners = chats.map((chat) => chat.profile.id);
    expect(new Set(matches.map((match) => partners.includes(match.id)))).toEqual(new Set([true, false]));
  });

  it('leaves every real chat partner the credits to answer', async () => {
    const poor = await query(server, 'select email from accounts where credits < 4');
    expect(poor).toEqual([]);
  });

  it('prices five other currencies on the main site', async () => {
    const expected = { NL: 'EUR', GB: 'GBP', US: 'USD', DK: 'DKK', NO: 'NOK', SE: 'SEK' };
    const member = await loggedIn(FREE);
    for (const [country, currency] of Object.entries(expected)) {
      const { bundles } = (await member.get(`/api/bundles?country=${country}`)).body;
      expect(bundles.map((bundle) => bundle.currency)).toEqual(Array(4).fill(currency));
    }
  });

  it.each(['127.0.0.1', '[::1]'])('serves the main site on %s', async (domain) => {
    const { body } = await server.visitor({ domain }).get('/api/settings.php');
    expect(body).toMatchObject({ name: 'Kindling', signups: 'all', logged_out_search: true });
  });

  it('has a Dutch, invite-only niche site with members of its own', async () => {
    const visitor = server.visitor(DUTCH);
    const { body } = await visitor.get('/api/settings.php');
    expect(body).toMatchObject({ domain_language: 'nl', niche: 4, signups: 'invite_only' });
    expect(await profilesOf(server, DUTCH)).toHaveLength(32);
    expect((await visitor.post('/api/user.php', FREE)).status).toBe(401);
  });
});

describe('starting the demo', () => {
  const server = testServer();
  const tables = ['profiles', 'accounts', 'photos', 'ledger', 'orders', 'bundles', 'messages', 'likes'];
  const contents = () =>
    Promise.all(tables.map((table) => query(server, `select * from ${table} order by 1, 2`)));

  it('leaves nothing behind when it is interrupted', async () => {
    let readings = 0;
    const now = () => {
      if (++readings > 400) throw new Error('Interrupted');
      return server.services.clock.now();
    };
    await expect(demo.prepare({ ...server.services, clock: { now } }, 3000)).rejects.toThrow('Interrupted');
    expect((await contents()).flat()).toEqual([]);
    expect(await server.services.db.$count(sites, eq(sites.domain, 'localhost'))).toBe(0);
  });

  it('seeds once when two servers start together', async () => {
    await Promise.all([demo.prepare(server.services, 3000), demo.prepare(server.services, 3000)]);
    expect(await server.services.db.$count(profiles)).toBe(332);
  });

  it('changes only the origins at a later start', async () => {
    await demo.prepare(server.services, 3000);
    const settings = { name: 'Renamed', countries: ['DE'] };
    await server.services.db.update(sites).set({ settings }).where(eq(sites.domain, 'localhost'));
    const before = await contents();

    await demo.prepare(server.services, 4000);

    expect(await contents()).toEqual(before);
    await server.until(
      async () => (await server.app.findSite('localhost'))?.origin === 'http://localhost:4000',
    );
    expect((await server.app.findSite('localhost')).settings.name).toBe('Renamed');
    expect((await server.app.findSite('nl.localhost')).origin).toBe('http://nl.localhost:4000');
  });
});
