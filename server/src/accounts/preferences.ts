import type { ParsedInputOf } from '@kindling/shared/contract';
import { eq } from 'drizzle-orm';
import { announce } from '../base/events';
import type { MemberServices } from '../http/context';
import { profiles } from '../members/tables';
import { lockMember } from './member';
import { accounts } from './tables';

type Changes = ParsedInputOf<'PATCH /api/account'>['body'];

export async function changePreferences(tx: MemberServices, changes: Changes): Promise<void> {
  const { id, account, profile } = await lockMember(tx.db, tx.member.id);
  await tx.db
    .update(profiles)
    .set({
      invisible: changes.invisible ?? profile.invisible,
      privacy: changes.privacy ?? profile.privacy,
      publicPages: changes.public_pages ?? profile.publicPages,
    })
    .where(eq(profiles.id, id));
  await tx.db
    .update(accounts)
    .set({
      hideFictional: changes.hide_fictional ?? account.hideFictional,
      notificationsDisabled: changes.notifications_disabled ?? account.notificationsDisabled,
      fictionalConfirmedAt:
        account.fictionalConfirmedAt ?? (changes.fictional_confirmed ? tx.clock.now() : null),
    })
    .where(eq(accounts.id, id));
  await announce(tx, id, { type: 'account' });
}
