import type { Language, NotificationType } from '@kindling/shared/rules';
import { translate } from '../base/messages';
import type { MemberServices } from '../http/context';
import type { ProfileRow } from '../members/tables';
import type { LetterLink, LetterList } from '../sites/letter';
import type { Site } from '../sites/site';
import { wordingIn } from '../sites/wording';

/** What `profile` just did to the member. */
export type Deed =
  | { type: 'message'; profile: number; conversation: number; message: number }
  | { type: 'like' | 'match'; profile: number };

/** What staff wrote, in the member's language. All of it is plain text. */
export interface Campaign {
  id: number;
  type: 'promotions' | 'news';
  subject: string;
  paragraphs: string[];
  action: LetterLink;
}

export type Topic = 'activity' | 'unread' | 'weekly' | 'profile' | 'offer';

/** What the agenda has come to, for both channels. */
export type Errand =
  | { type: 'unread'; profiles: number[] }
  | { type: 'weekly' | 'profile' | 'offer' }
  | { type: 'campaign'; campaign: Campaign };

/** What there is to tell at this moment, in the member's language. */
export interface Notice {
  /** The switches that it falls under. */
  types: NotificationType[];
  subject: string;
  /** What a push says, if that is more than the subject. */
  summary?: string;
  paragraphs: string[];
  lists?: LetterList[];
  action: LetterLink;
}

export function labelledIn({ settings }: Site, language: Language, name: string): string {
  const label =
    wordingIn(language, settings.fictional_singular) || translate(language, 'push.fictional.label');
  return translate(language, 'push.fictional.name', { name, label });
}

/** The only way in which a notification names a profile, so that a fictional one is always labelled. */
export function labelledName({ member, site }: MemberServices, { name, fictional }: ProfileRow): string {
  return fictional ? labelledIn(site, member.account.language, name) : name;
}
