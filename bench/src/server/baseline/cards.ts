import type { Gender, Photo, ProfileSummary } from '@kindling/shared/contract';
import { ageOn } from '@kindling/shared/rules';

// In all of these `p` is a profile, $1 the viewer, $2 the site, and $3 whether fictional profiles are hidden.
export const LIKED = 'exists (select from likes where liker_id = $1 and liked_id = p.id)';
const LIKES = 'exists (select from likes where liker_id = p.id and liked_id = $1)';
const HAS_CHAT = 'exists (select from chats where profile_id = $1 and partner_id = p.id)';
const WROTE = 'exists (select from chats where profile_id = $1 and partner_id = p.id and partner_wrote)';

export const IN_WORLD = 'p.site_id = $2 and not (p.fictional and $3)';

export const ADMITS = `
  not exists (select from blocks where blocker_id = p.id and blocked_id = $1)
  and not exists (select from blocks where blocker_id = $1 and blocked_id = p.id)
  and (not p.privacy or ${LIKES} or ${WROTE})`;

export const OPEN = `
  not p.withheld and (p.status = 'active' or p.status = 'disabled' and ${WROTE})
  and (not p.invisible or ${HAS_CHAT} or ${LIKES} and ${LIKED}) and ${ADMITS}`;

export const MAIN_PHOTO = `(
  select case when not withheld and review is distinct from 'waiting' then id || ' ' || key end
  from photos where profile_id = p.id order by position limit 1) as photo`;

export const CARD = `p.id, p.name, p.status, p.gender, p.date_of_birth::text, p.country, p.city, p.fictional,
  p.premium, ${MAIN_PHOTO}, ${LIKED} as liked`;

export interface CardRow {
  id: number;
  name: string;
  status: string;
  gender: Gender;
  date_of_birth: string;
  country: string;
  city: string | null;
  fictional: boolean;
  premium: boolean;
  photo: string | null;
  liked: boolean;
}

export function presentPhoto(photo: string | null): Photo | null {
  if (!photo) return null;
  const [id, key] = photo.split(' ');
  return { id: Number(id), filename: `${key}.webp`, thumb_filename: `${key}.thumb.webp` };
}

export function presentCard(row: CardRow, day: string, visible = true): ProfileSummary {
  return {
    id: row.id,
    name: row.name,
    age: ageOn(day, row.date_of_birth),
    gender: row.gender,
    country: row.country,
    city: visible && !row.fictional ? row.city : null,
    main_image: visible ? presentPhoto(row.photo) : null,
    fictional: row.fictional,
    premium: row.premium,
    unconfirmed: row.status === 'disabled',
    liked: row.liked,
  };
}
