import type { StaffInvitation } from '@kindling/shared/contract';
import { and, eq, gt } from 'drizzle-orm';
import type { FastifyRequest } from 'fastify';
import { DAY, fromNow } from '../base/clock';
import type { Job } from '../base/jobs';
import { MAIL_RETRIES } from '../base/mail';
import { StaffRefusal } from '../base/refusal';
import { seal, unseal } from '../base/sealed';
import { hashToken, randomToken } from '../base/tokens';
import { worksOn, type StaffContext } from '../office/access';
import { staff, type StaffRow } from '../office/tables';
import { sendLetter } from '../sites/mail';
import { siteOf } from '../sites/site';
import { siteHosts, sites } from '../sites/tables';
import { staffInvitations as invitations } from './tables';
import { newKey } from './totp';

const LIFETIME_DAYS = 3;

function pathOf(token: string): string {
  return `/admin/invitation?token=${token}`;
}

export const invitationMail: Job<{ staff: number }> = {
  name: 'staff-invitation-mail',
  retries: MAIL_RETRIES,
  async run(services, data) {
    const { db, clock, config } = services;
    const [found] = await db
      .select({ invitation: invitations, person: staff, site: sites })
      .from(invitations)
      .innerJoin(staff, eq(staff.id, invitations.staffId))
      .innerJoin(sites, eq(sites.id, invitations.siteId))
      .where(and(eq(invitations.staffId, data.staff), gt(invitations.expiresAt, clock.now())));
    if (!found?.invitation.sealedToken) return;

    const { person, invitation } = found;
    const site = siteOf(found.site);
    const office = `the back office of ${site.settings.name}`;
    await sendLetter(
      { ...services, site },
      {
        to: person.email,
        language: 'en',
        subject: `Set up your login for ${office}`,
        paragraphs: [
          `Hello ${person.name},`,
          person.loggedInAt
            ? `An owner has reset your login for ${office}. Your old password and codes no longer work.`
            : `You are invited to ${office}, as ${person.roles.join(', ')}.`,
          'You will choose a password and link an authenticator app, so keep your phone at hand.',
        ],
        action: { label: 'Set up my login', path: pathOf(unseal(config, found.invitation.sealedToken)) },
        footnote: `The link works once, within ${LIFETIME_DAYS} days. Do not pass it on.`,
      },
    );
    await db
      .update(invitations)
      .set({ sealedToken: null })
      .where(eq(invitations.tokenHash, invitation.tokenHash));
  },
};

/** The site that the inviter is on, which is known to be reachable, or else the first that the invited works on. */
async function siteToAcceptOn(
  { db }: StaffContext,
  person: StaffRow,
  request: Pick<FastifyRequest, 'hostname'>,
): Promise<{ id: number; origin: string }> {
  // Not `findSite`: it fills its cache outside this transaction, and a lone connection would wait for ever.
  const [host] = await db.select().from(siteHosts).where(eq(siteHosts.host, request.hostname.toLowerCase()));
  const all = await db.select({ id: sites.id, origin: sites.origin }).from(sites).orderBy(sites.id);
  const theirs = all.filter(({ id }) => worksOn(person, id));
  const site = theirs.find(({ id }) => id === host?.siteId) ?? theirs[0];
  if (site) return site;
  throw new StaffRefusal(
    409,
    'no_site',
    "Staff log in on a site's address, so run `kindling site create` first.",
  );
}

/** Makes and mails a link with a fresh key, in place of any earlier one. */
export async function issueInvitation(
  tx: StaffContext,
  person: StaffRow,
  request: Pick<FastifyRequest, 'hostname'>,
): Promise<StaffInvitation> {
  const site = await siteToAcceptOn(tx, person, request);
  const token = randomToken();
  const values = {
    tokenHash: hashToken(token),
    sealedToken: seal(tx.config, token),
    sealedKey: seal(tx.config, newKey()),
    siteId: site.id,
    inviterId: tx.actor.id,
    expiresAt: fromNow(tx.clock, LIFETIME_DAYS * DAY),
  };
  await tx.db
    .insert(invitations)
    .values({ ...values, staffId: person.id })
    .onConflictDoUpdate({ target: invitations.staffId, set: values });
  await tx.jobs.enqueue(tx.db, invitationMail, { staff: person.id });
  return {
    email: person.email,
    link: site.origin + pathOf(token),
    expires_at: values.expiresAt.toISOString(),
  };
}
