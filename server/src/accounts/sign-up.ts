import type { Gender, SoughtGender } from '@kindling/shared/contract';
import type { Language } from '@kindling/shared/rules';
import { and, eq } from 'drizzle-orm';
import { inTransaction, only, takeTurn } from '../base/database';
import { Refusal, requireValid } from '../base/refusal';
import { grantCredits } from '../credits/ledger';
import type { SiteContext, SiteServices } from '../http/context';
import { profiles } from '../members/tables';
import { maySignUp } from '../sites/admission';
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
import { accounts } from './tables';

export interface SignUpForm {
  email: string;
  name: string;
  password: string;
  date_of_birth: string;
  gender: Gender | null;
  looking_for: SoughtGender | null;
}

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
    return id;
  });
}

/** Who has this address. A parallel sign-up with it waits until this transaction ends. */
export async function claimEmail(tx: SiteServices, typed: string): Promise<Member | undefined> {
  const email = normaliseEmail(typed);
  await takeTurn(tx.db, `email ${tx.site.id} ${email}`);
  return findMemberByEmail(tx, email);
}

async function isNameTaken({ db, site }: SiteServices, name: string): Promise<boolean> {
  const key = nameKeyOf(name);
  await takeTurn(db, `name ${site.id} ${key}`);
  return (await db.$count(profiles, and(eq(profiles.siteId, site.id), eq(profiles.nameKey, key)))) > 0;
}

/** Creates an unconfirmed member in the visitor's country, and mails them the activation link. */
export async function signUp(tx: SiteContext, form: SignUpForm, passwordHash: string): Promise<number> {
  const { site, visitor } = tx;
  if (!(await maySignUp(tx))) throw new Refusal(403, 'signups_closed');

  const email = normaliseEmail(form.email);
  const name = normaliseName(form.name);
  const dateOfBirth = form.date_of_birth.trim();
  requireValid({
    gender: form.gender ? undefined : { fault: 'gender_required' },
    looking_for: form.looking_for ? undefined : { fault: 'looking_for_required' },
    email: checkEmail(email) ?? ((await claimEmail(tx, email)) && { fault: 'email_taken' }),
    name: checkName(name, email) ?? ((await isNameTaken(tx, name)) ? { fault: 'name_taken' } : undefined),
    password: checkPassword(form.password),
    date_of_birth: checkDateOfBirth(dateOfBirth, todayOn(tx), site.settings.min_age),
  });

  const id = await createMember(tx, {
    email,
    passwordHash,
    language: visitor.language,
    profile: {
      name,
      dateOfBirth,
      status: 'disabled',
      gender: form.gender as Gender,
      lookingFor: form.looking_for as SoughtGender,
      country: servedCountry(site, visitor.country),
      activeAt: tx.clock.now(),
    },
  });
  await attribute(tx, id);
  await tx.jobs.enqueue(tx.db, activationMail, { account: id });
  return id;
}
