import { sql } from 'drizzle-orm';
import { TOTP } from 'otpauth';
import sharp from 'sharp';
import { createLink } from '../../accounts/links';
import { withMember } from '../../notifications/recipient';
import type { LinkPurpose } from '../../accounts/tables';
import { hashPassword } from '../../accounts/passwords';
import { smsCodes } from '../../direct-debit/tables';
import { fingerprint, seal } from '../../base/sealed';
import { staffCredentials } from '../../staff/tables';
import { newKey } from '../../staff/totp';
import { DAY, fromNow } from '../../base/clock';
import { only } from '../../base/database';
import { hashToken } from '../../base/tokens';
import { unsubscribePaths } from '../../notifications/unsubscribe';
import { aStaffMember } from '../../testing';
import type { Client, Reply } from '../../testing/client';
import { aLander } from '../../testing/landers';
import type { TestServer } from '../../testing/test-server';
import { addressOf, DEMO_PASSWORD } from '../seed/credentials';
import { MAIN_SITE } from '../seed/sites';
import { multipart } from './odd-values';
import { recordsIn } from './samples';

export const MEMBER_EMAIL = addressOf(MAIN_SITE.featured.premium);
export const PHONE = '+31612345678';
export const SMS_CODE = '123456';
export const ORDER_KEY = 'the key of an order';

export interface Records {
  member: Client;
  /** A member who has not confirmed their address. */
  newcomer: Client;
  owner: Client;
  picture: Buffer;
  /** Ids, names and tokens. */
  the: Record<string, unknown>;
}

/** The first value of this name in an answer. */
function valueIn({ body }: Reply, name: string): unknown {
  const found = recordsIn(body).find((record) => name in record);
  if (!found) throw new Error(`No ${name} is in ${JSON.stringify(body)}.`);
  return found[name];
}

/** Adds to the demo what some routes need to get to their work. */
export async function makeRecords(server: TestServer): Promise<Records> {
  const ctx = { ...server.services, site: server.site };
  const first = async (query: string): Promise<unknown> => {
    const { rows } = await ctx.db.$client.query(`select (${query} limit 1)::text as found`);
    const { found } = only(rows) as { found: string };
    return /^\d+$/.test(found) ? Number(found) : found;
  };
  const create = { width: 400, height: 400, channels: 3, background: 'teal' } as const;
  const picture = await sharp({ create }).jpeg().toBuffer();
  const upload = (client: Client, path: string, field: string): Promise<Reply> => {
    const { type, content } = multipart(field, picture);
    return client.post(path, content, { 'content-type': type });
  };

  const office = `/api/admin/sites/${ctx.site.id}`;
  const owner = await aStaffMember(server, 'owner');
  const member = server.visitor();
  const id = Number(
    valueIn(await member.post('/api/user.php', { email: MEMBER_EMAIL, password: DEMO_PASSWORD }), 'id'),
  );
  const partner = (await server.member()).id;
  const linkOf = (purpose: LinkPurpose, accountId = id, address = MEMBER_EMAIL): Promise<string> =>
    createLink(ctx, { accountId, purpose, address, lifetime: DAY });

  const bundle = valueIn(await member.get('/api/bundles'), 'id');
  const order = valueIn(await member.post('/api/orders', { bundle, method: 'card' }), 'id');
  await ctx.db.execute(
    sql`update orders set decline_token_hash = ${hashToken(ORDER_KEY)} where id = ${order}`,
  );
  const message = valueIn(await upload(member, `/api/members/${partner}/messages/photo`, 'photo'), 'id');
  await owner.post(`${office}/members/${id}/grants`, { credits: 500, reason: 'For the test' });
  const discount = { code: 'ODD-CODE', percentage: '10', expires: '2027-01-31', validity: 'unlimited' };
  await owner.post(`${office}/discount-codes`, discount);
  await member.put(`/api/likes/${partner}`);
  const newcomer = await server.member({ status: 'disabled' });
  await owner.post(`${office}/sanctions`, { kind: 'warning', reason: 'scam', member: id });
  const holder = await withMember(ctx, id);
  const invited = { name: 'Invited', email: 'invited@example.com', roles: ['support'], sites: null };

  const invitation = /[\w-]+$/.exec(
    String(valueIn(await owner.post('/api/admin/staff', invited), 'link')),
  )?.[0];
  const invitationKey = valueIn(
    await member.post('/api/admin/invitation-checks', { token: invitation }),
    'key',
  );
  const codeOf = (secret: string): string =>
    new TOTP({ secret }).generate({ timestamp: ctx.clock.now().getTime() });
  const key = newKey();
  const passwordHash = await hashPassword(DEMO_PASSWORD);
  await ctx.db
    .insert(staffCredentials)
    .values({ staffId: owner.id, passwordHash, sealedKey: seal(ctx.config, key), lastStep: 0 });
  await member.post('/api/mail-change', { email: 'another@example.com', password: DEMO_PASSWORD });
  const photoOf = (profile: string): string => `select id from photos where profile_id = (${profile})`;
  const fictional = `select min(id) from profiles where fictional and site_id = ${ctx.site.id}`;
  const waitingPhoto = await first(`select id from photos where review in ('due', 'waiting') order by id`);
  const [model] = recordsIn(
    (await owner.get(`${office}/fictional-profiles/${String(await first(fictional))}`)).body,
  );
  const inbox = valueIn(await owner.get(`${office}/inbox`), 'id');
  await ctx.db.insert(smsCodes).values({
    accountId: id,
    phoneFingerprint: fingerprint(ctx.config, PHONE),
    codeFingerprint: fingerprint(ctx.config, PHONE + SMS_CODE),
    triesLeft: 1,
    createdAt: ctx.clock.now(),
  });
  const scheduled = await aLander(server, { slug: 'later', liveFrom: fromNow(ctx.clock, DAY) });
  const draft = await owner.post(`${office}/landers`, { template: 'gallery', slug: 'draft' });
  const deployments = recordsIn((await owner.get('/api/admin/deployments')).body);

  const the = {
    invitation,
    mandate: valueIn(await member.get(`/api/direct-debit?bundle=${String(bundle)}&country=NL`), 'mandate'),
    invite: valueIn(await owner.post(`${office}/invites`, { code: 'ODD-ONE' }), 'code'),
    gif: valueIn(await member.get('/api/gifs'), 'id'),
    creditorVersion: await first(`select version from creditors where site_id = ${ctx.site.id}`),
    invitationCode: codeOf(String(invitationKey)),
    ownerEmail: owner.email,
    ownerCode: codeOf(key),
    waitingPhoto,
    photoVersion: valueIn(await owner.get(`${office}/cases/photo/${String(waitingPhoto)}`), 'version'),
    inbox,
    lastMessage: valueIn(await owner.get(`${office}/inbox/${String(inbox)}`), 'last_message'),
    scheduled,
    scheduledVersion: await first(`select id from lander_publications where lander_id = ${scheduled}`),
    draft: valueIn(draft, 'id'),
    deploymentVersion: deployments.find(({ live }) => live === 'l2')?.version,
    fictionalPhoto: await first(photoOf(fictional)),
    bareFictional: valueIn(
      await owner.post(`${office}/fictional-profiles`, { ...model, name: 'Bare' }),
      'id',
    ),
    id,
    partner,
    bundle,
    order,
    message,
    newcomer: newcomer.id,
    paidOrder: await first(
      `select id from orders where account_id = ${id} and status = 'completed' order by created_at desc`,
    ),
    conversation: await first(`select conversation_id from messages where id = ${String(message)}`),
    photoFile: await first(`select key || '.webp' from photos where profile_id = ${id}`),
    report: await first(`select id from reports where source = 'report' order by id desc`),
    notice: await first(`select id from reports where source = 'notice' order by id desc`),
    sanction: await first(`select id from sanctions order by id desc`),
    fictional: await first(fictional),
    debit: await first(`select reference from debits order by id`),
    lander: await aLander(server, { slug: 'odd' }),
    otherLander: await aLander(server, { slug: 'even' }),
    publication: await first(`select id from lander_publications order by id desc`),
    landerPicture: valueIn(await upload(owner, `${office}/lander-pictures`, 'file'), 'filename'),
    activation: await linkOf('activation', newcomer.id, newcomer.email),
    reset: await linkOf('password-reset'),
    mailChange: await linkOf('mail-change', id, 'another@example.com'),
    decisions: await linkOf('decisions'),
    unsubscription: holder && (await unsubscribePaths(holder, [])).oneClickPath.split('=')[1],
  };
  return { member, newcomer, owner, picture, the };
}
