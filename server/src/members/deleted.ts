import type { ProfileSummary } from '@kindling/shared/contract';
import { sql } from 'drizzle-orm';
import { translate } from '../base/messages';
import { profiles, type ProfileRow } from './tables';
import type { Viewer } from './visibility';

/** Whether the member deleted their account, be it erased yet or not. */
export function hasLeft({ status }: Pick<ProfileRow, 'status'>): boolean {
  return status === 'deleting' || status === 'erased';
}

export const nameUnlessLeft = sql<
  string | null
>`case when ${profiles.status} in ('disabled', 'active') then ${profiles.name} end`;

export function deletedName({ member }: Viewer): string {
  return translate(member?.account.language ?? 'en', 'member.deleted');
}

/** All that chat partners still see of someone who has left. */
export function deletedSummary(viewer: Viewer, id: number): ProfileSummary {
  return {
    id,
    name: deletedName(viewer),
    age: null,
    gender: null,
    country: null,
    city: null,
    main_image: null,
    fictional: false,
    premium: false,
    unconfirmed: false,
    liked: false,
    deleted: true,
  };
}
