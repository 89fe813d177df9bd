import type { Location, OwnProfile, ProfileChanges } from '@kindling/shared/contract';
import {
  isSexualInterest,
  MAX_ABOUT_LENGTH,
  MAX_AGE,
  MIN_AGE,
  tidyAbout,
  visibleLength,
} from '@kindling/shared/rules';
import { and, eq, ne } from 'drizzle-orm';
import { checkDateOfBirth, checkName, nameKeyOf, normaliseName } from '../accounts/field-rules';
import { lockMember, type Member } from '../accounts/member';
import { takeTurn } from '../base/database';
import { announce } from '../base/events';
import { requireValid, type FieldFault } from '../base/refusal';
import type { MemberServices } from '../http/context';
import { profiles } from '../members/tables';
import { traitColumns } from '../members/traits';
import { todayOn } from '../sites/site';
import { presentOwnProfile } from './presenter';

/** One visible character can be made of any number of marks. This leaves room for a thousand emoji. */
const MAX_ABOUT_CODE_UNITS = 16_000;

export function checkAbout(about: string): FieldFault | undefined {
  const fits = about.length <= MAX_ABOUT_CODE_UNITS && visibleLength(about) <= MAX_ABOUT_LENGTH;
  return fits ? undefined : { fault: 'too_long', values: { max: MAX_ABOUT_LENGTH } };
}

async function checkNewName(
  tx: MemberServices,
  member: Member,
  name: string,
): Promise<FieldFault | undefined> {
  const fault = checkName(name, member.account.email);
  if (fault) return fault;
  const key = nameKeyOf(name);
  // A sign-up with this name takes the same turn.
  await takeTurn(tx.db, `name ${tx.site.id} ${key}`);
  const namesake = and(
    eq(profiles.siteId, tx.site.id),
    eq(profiles.nameKey, key),
    ne(profiles.id, member.id),
  );
  return (await tx.db.$count(profiles, namesake)) > 0 ? { fault: 'name_taken' } : undefined;
}

function checkConsent(consent: boolean, changes: ProfileChanges): Record<string, FieldFault | undefined> {
  const fault = consent ? undefined : ({ fault: 'consent_required' } as const);
  return {
    sexuality: changes.sexuality ? fault : undefined,
    interests: changes.interests?.some(isSexualInterest) ? fault : undefined,
  };
}

function withoutSensitive(profile: OwnProfile): OwnProfile {
  return {
    ...profile,
    sexuality: null,
    interests: profile.interests.filter((one) => !isSexualInterest(one)),
  };
}

/** Saves all of the changes or none. Withdrawing consent erases what it covered. */
export async function editProfile(
  tx: MemberServices,
  changes: ProfileChanges,
  location: Location | undefined,
): Promise<void> {
  const member = await lockMember(tx.db, tx.member.id);
  const before = presentOwnProfile(member.profile);
  const wanted = { ...before, ...changes };
  const next = wanted.sensitive_consent ? wanted : withoutSensitive(wanted);
  const name = normaliseName(next.name);
  const about = tidyAbout(next.about);
  const dateOfBirth = next.date_of_birth.trim();

  // What stays as it is needs no check, so a rule that became stricter blocks no other change.
  requireValid({
    name: name === before.name ? undefined : await checkNewName(tx, member, name),
    date_of_birth:
      dateOfBirth === before.date_of_birth
        ? undefined
        : checkDateOfBirth(dateOfBirth, todayOn(tx), tx.site.settings.min_age),
    about: checkAbout(about),
    max_age: (next.max_age ?? MAX_AGE) < (next.min_age ?? MIN_AGE) ? { fault: 'age_range' } : undefined,
    ...checkConsent(next.sensitive_consent, changes),
  });

  await tx.db
    .update(profiles)
    .set({
      name,
      nameKey: nameKeyOf(name),
      dateOfBirth,
      gender: next.gender,
      lookingFor: next.looking_for,
      soughtMinAge: next.min_age,
      soughtMaxAge: next.max_age,
      ...location,
      about,
      interests: [...new Set(next.interests)],
      ...traitColumns(next),
      sensitiveConsentAt: next.sensitive_consent
        ? (member.profile.sensitiveConsentAt ?? tx.clock.now())
        : null,
    })
    .where(eq(profiles.id, member.id));
  await announce(tx, member.id, { type: 'account' });
}
