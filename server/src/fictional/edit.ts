import type { FictionalDraft } from '@kindling/shared/contract';
import { tidyAbout } from '@kindling/shared/rules';
import { and, eq, gt, inArray } from 'drizzle-orm';
import { checkDateOfBirth, checkName, nameKeyOf, normaliseName } from '../accounts/field-rules';
import { isNameTaken } from '../accounts/sign-up';
import { only } from '../base/database';
import { announce } from '../base/events';
import { requireSound, sentenceOf } from '../base/refusal';
import { chats, messages } from '../chat/tables';
import { profiles, type ProfileRow } from '../members/tables';
import { traitColumns } from '../members/traits';
import type { OfficeContext } from '../office/access';
import { nextVersion } from '../office/versions';
import { checkAbout } from '../own-profile/edit';
import { todayOn } from '../sites/site';
import { findFictional, lockFictional } from './profiles';
import { fictionalFiles } from './tables';

const MAX_NOTES_LENGTH = 4000;

async function checkedColumns(tx: OfficeContext, draft: FictionalDraft, before?: ProfileRow) {
  const { countries, min_age } = tx.site.settings;
  const name = normaliseName(draft.name);
  const nameKey = nameKeyOf(name);
  const dateOfBirth = draft.date_of_birth.trim();
  const about = tidyAbout(draft.about);
  const { gender, looking_for: lookingFor, country } = draft;
  const birthFault = checkDateOfBirth(dateOfBirth, todayOn(tx), min_age);
  requireSound({
    name:
      sentenceOf(checkName(name, '')) ??
      (nameKey !== before?.nameKey && (await isNameTaken(tx, name)) && 'Another profile has this name.'),
    date_of_birth: birthFault && `Enter a date that makes this an adult of ${min_age} or older.`,
    country:
      country !== before?.country && !countries.includes(country) && "Choose one of the site's countries.",
    about: sentenceOf(checkAbout(about)),
    notes: draft.notes.length > MAX_NOTES_LENGTH && `Use at most ${MAX_NOTES_LENGTH} characters.`,
  });
  const interests = [...new Set(draft.interests)];
  return {
    name,
    nameKey,
    dateOfBirth,
    gender,
    lookingFor,
    country,
    about,
    interests,
    ...traitColumns(draft),
  };
}

async function saveFile(tx: OfficeContext, profileId: number, notes: string, version: number): Promise<void> {
  const set = { notes: tidyAbout(notes), version };
  await tx.db
    .insert(fictionalFiles)
    .values({ profileId, ...set })
    .onConflictDoUpdate({ target: fictionalFiles.profileId, set });
  tx.audit.subject = profileId;
}

/** The only place where the flag is written. */
export async function createFictional(tx: OfficeContext, draft: FictionalDraft): Promise<{ id: number }> {
  const columns = await checkedColumns(tx, draft);
  const { id } = only(
    await tx.db
      .insert(profiles)
      .values({ ...columns, siteId: tx.site.id, status: 'active', fictional: true, activeAt: tx.clock.now() })
      .returning(),
  );
  await saveFile(tx, id, draft.notes, 0);
  return { id };
}

export async function editFictional(
  tx: OfficeContext,
  id: number,
  draft: FictionalDraft & { version: number },
): Promise<{ version: number }> {
  const before = await lockFictional(tx, id);
  const version = nextVersion(await findFictional(tx, id), draft);
  const columns = await checkedColumns(tx, draft, before);
  await tx.db.update(profiles).set(columns).where(eq(profiles.id, id));
  await saveFile(tx, id, draft.notes, version);
  return { version };
}

/**
 * A retired profile is an invisible one: nobody finds it or can write to it, and it keeps its label in old
 * chats. Messages that still wait will get no answer, so their credits fall due at once.
 */
export async function setRetired(tx: OfficeContext, id: number, retired: boolean): Promise<void> {
  const { db, clock } = tx;
  await lockFictional(tx, id);
  await db.update(profiles).set({ invisible: retired }).where(eq(profiles.id, id));
  tx.audit.subject = id;
  tx.audit.details = retired ? 'Retired.' : 'Brought back.';
  if (!retired) return;

  const own = db.select({ id: chats.conversationId }).from(chats).where(eq(chats.profileId, id));
  const waiting = await db
    .update(messages)
    .set({ answerDueAt: clock.now() })
    .where(and(inArray(messages.conversationId, own), gt(messages.answerDueAt, clock.now())))
    .returning({ member: messages.senderId });
  for (const member of new Set(waiting.map((row) => row.member))) {
    await announce(tx, member, { type: 'profile', profile: id });
  }
}
