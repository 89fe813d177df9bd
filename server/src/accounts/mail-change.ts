import { and, eq, gt, isNull, type SQL } from 'drizzle-orm';
import type { FastifyRequest } from 'fastify';
import { DAY, fromNow, HOUR } from '../base/clock';
import { only } from '../base/database';
import { announce } from '../base/events';
import { Refusal, type FieldFault } from '../base/refusal';
import type { MemberServices, SiteServices } from '../http/context';
import { isRemembered, rememberRequest } from '../http/idempotency';
import { countUse } from '../http/rate-limit';
import { hasLeft } from '../members/deleted';
import { activate } from './activation';
import { checkEmail, checkName } from './field-rules';
import { findLink, useUpLinks } from './links';
import { MAIL_CHANGE_HOURS, newAddressMail, oldAddressMail } from './mail-change-letters';
import { lockMember } from './member';
import { checkEmailFree } from './sign-up';
import { accounts, mailChanges, type MailChangeRow } from './tables';

const REQUESTS_A_DAY = 5;

function unconfirmed(id: number): SQL | undefined {
  return and(eq(mailChanges.accountId, id), isNull(mailChanges.oldAddress));
}

export async function pendingMailChange(ctx: SiteServices, id: number): Promise<MailChangeRow | undefined> {
  const [change] = await ctx.db
    .select()
    .from(mailChanges)
    .where(and(unconfirmed(id), gt(mailChanges.expiresAt, ctx.clock.now())));
  return change;
}

export async function cancelMailChange(tx: SiteServices, id: number): Promise<void> {
  await useUpLinks(tx, id, 'mail-change');
  await tx.db.delete(mailChanges).where(unconfirmed(id));
}

export async function checkNewEmail(tx: MemberServices, email: string): Promise<FieldFault | undefined> {
  if (checkEmail(email)) return { fault: 'new_email_invalid' };
  const unavailable = await checkEmailFree(tx, email);
  if (unavailable) return unavailable;
  const clash = checkName(tx.member.profile.name, email);
  return clash?.fault === 'name_is_email' ? clash : undefined;
}

/** Takes the place of an earlier request. The account keeps its address until the new one confirms. */
export async function requestMailChange(tx: MemberServices, newAddress: string): Promise<void> {
  const { id } = tx.member;
  const { count } = await countUse(tx, `mail-change ${id}`, DAY);
  if (count > REQUESTS_A_DAY) throw new Refusal(429, 'too_many_mail_changes');

  await cancelMailChange(tx, id);
  const expiresAt = fromNow(tx.clock, MAIL_CHANGE_HOURS * HOUR);
  const change = only(
    await tx.db.insert(mailChanges).values({ accountId: id, newAddress, expiresAt }).returning(),
  );
  await tx.jobs.enqueue(tx.db, newAddressMail, { change: change.id });
}

/** Gives the new address. A repeat of the request, after a lost answer, changes nothing. */
export async function confirmMailChange(
  tx: SiteServices,
  token: string,
  request: FastifyRequest,
): Promise<string> {
  const link = await findLink(tx, 'mail-change', token);
  const { id, account, profile } = await lockMember(tx.db, link.accountId);
  if (hasLeft(profile)) throw new Refusal(400, 'link_invalid');
  if (link.usedAt && (await isRemembered(tx, id, request))) return account.email;

  const change = await pendingMailChange(tx, id);
  if (link.usedAt || change?.newAddress !== link.address) throw new Refusal(400, 'link_invalid');
  const email = change.newAddress;
  if (await checkEmailFree(tx, email)) throw new Refusal(409, 'email_taken');

  // A bounce said something about the old address only.
  const notificationsDisabled = account.notificationsDisabled.filter((reason) => reason !== 'bounce');
  await tx.db.update(accounts).set({ email, notificationsDisabled }).where(eq(accounts.id, id));
  await tx.db.update(mailChanges).set({ oldAddress: account.email }).where(eq(mailChanges.id, change.id));
  await useUpLinks(tx, id, 'mail-change');
  await useUpLinks(tx, id, 'password-reset');
  if (account.status === 'not_confirmed') await activate(tx, id);
  await tx.jobs.enqueue(tx.db, oldAddressMail, { change: change.id });
  await rememberRequest(tx, id, request);
  await announce(tx, id, { type: 'account' });
  return email;
}
