import type { Gender, SignUpForm, SoughtGender } from '@kindling/shared/contract';
import { isSexualInterest, type Language } from '@kindling/shared/rules';
import { and, eq } from 'drizzle-orm';
import { postBackJoining } from '../affiliates/events';
import { inTransaction, only, takeTurn } from '../base/database';
import { requireValid, type FieldFault } from '../base/refusal';
import { grantCredits } from '../credits/ledger';
import type { SiteContext, SiteServices } from '../http/context';
import { profiles } from '../members/tables';
import { isAddressBanned } from '../moderation/addresses';
import { planReminders } from '../notifications/agenda';
import { dropLead, requireLead } from '../partners/leads';
import { admit } from '../sites/admission';
import { findRegion } from '../sites/regions';
import { todayOn } from '../sites/site';
import { servedCountry } from '../sites/visitor';
import { attribute } from '../tracking/attribution';
import { activationMail } from './activation';
import {
  checkDateOfBirth,
  checkEmail,
  checkName,
  checkPassword,
  nameKeyOf,
  normaliseEmail,
  normaliseName,
} from './field-rules';
import { findMemberByEmail, type Member } from './member';
import { sendSignUpMessage } from './signup-message';
import { accounts } from './tables';

export interface MemberDraft {
  email: string;
  passwordHash: string;
  language: Language;
  profile: Omit<typeof profiles.$inferInsert, 'siteId' | 'nameKey' | 'fictional'>;
}

/** Stores a member whose details were checked, with the site's free credits. Gives their id. */
export async function createMember(ctx: SiteServices, { profile, ...account }: MemberDraft): Promise<number> {
  return inTransaction(ctx, async (tx) => {
    const siteId = tx.site.id;
    const { id } = only(
      await tx.db
        .insert(profiles)
        .values({ ...profile, siteId, nameKey: nameKeyOf(profile.name) })
        .returning({ id: profiles.id }),
    );
    const status = profile.status === 'active' ? 'active' : 'not_confirmed';
    await tx.db.insert(accounts).values({ ...account, id, siteId, status, createdAt: tx.clock.now() });
    await grantCredits(tx, id, tx.site.settings.signup_credits, { reason: 'signup', id });
    await planReminders(tx, id);
    return id;
  });
}

/** Who has this address. A parallel sign-up with it waits until this transaction ends. */
export async function claimEmail(tx: SiteServices, typed: string): Promise<Member | undefined> {
  const email = normaliseEmail(typed);
  await takeTurn(tx.db, `email ${tx.site.id} ${email}`);
  return findMemberByEmail(tx, email);
}

/** Why an account cannot have this address. Parallel claims take turns. */
export async function checkEmailFree(tx: SiteServices, email: string): Promise<FieldFault | undefined> {
  if (await claimEmail(tx, email)) return { fault: 'email_taken' };
  return (await isAddressBanned(tx, email)) ? { fault: 'email_refused' } : undefined;
}

export async function isNameTaken({ db, site }: SiteServices, name: string): Promise<boolean> {
  const key = nameKeyOf(name);
  await takeTurn(db, `name ${site.id} ${key}`);
  return (await db.$count(profiles, and(eq(profiles.siteId, site.id), eq(profiles.nameKey, key)))) > 0;
}

/**
 * Creates a member in the visitor's country, and mails them the activation link.
 * One who came by the link of a partner's sign-up has proved their address already.
 */
export async function signUp(tx: SiteContext, form: SignUpForm, passwordHash: string): Promise<number> {
  const { site, visitor } = tx;
  const lead = form.partner_token === undefined ? undefined : await requireLead(tx, form.partner_token);
  if (!lead) await admit(tx, form.invite);

  const email = lead?.email ?? normaliseEmail(form.email);
  const name = normaliseName(form.name);
  const dateOfBirth = form.date_of_birth.trim();
  requireValid({
    gender: form.gender ? undefined : { fault: 'gender_required' },
    looking_for: form.looking_for ? undefined : { fault: 'looking_for_required' },
    email: checkEmail(email) ?? (await checkEmailFree(tx, email)),
    name: checkName(name, email) ?? ((await isNameTaken(tx, name)) ? { fault: 'name_taken' } : undefined),
    password: checkPassword(form.password),
    date_of_birth: checkDateOfBirth(dateOfBirth, todayOn(tx), site.settings.min_age),
  });

  const country = servedCountry(site, visitor.country);
  const id = await createMember(tx, {
    email,
    passwordHash,
    language: visitor.language,
    profile: {
      name,
      dateOfBirth,
      status: lead ? 'active' : 'disabled',
      gender: form.gender as Gender,
      lookingFor: form.looking_for as SoughtGender,
      country,
      region: findRegion(country, form.countryregion ?? null)?.code,
      // Sexual interests need a consent of their own, which this form does not ask.
      interests: [...new Set(form.interests)].filter((interest) => !isSexualInterest(interest)),
      activeAt: tx.clock.now(),
    },
  });
  await attribute(lead ? { ...tx, visitor: { ...visitor, source: lead.source } } : tx, id);
  await postBackJoining(tx, id, 'signup');
  if (lead) await postBackJoining(tx, id, 'confirmed');
  await dropLead(tx, email);
  if (!lead) await tx.jobs.enqueue(tx.db, activationMail, { account: id });
  await sendSignUpMessage(tx, id, form);
  return id;
}
