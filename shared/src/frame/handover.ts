import type { SignUpHandover } from '@kindling/shared/session';
import { INTERESTS } from '../rules';

export const GENDERS = ['female', 'male'] as const;
export const SOUGHT_GENDERS = ['female', 'male', 'everyone'] as const;

const MAX_LIKED = 20;

/** A handover as the query of `/signup` carries it, and as the tab's storage does. Whatever is wrong is left out. */
export function readHandover(query: URLSearchParams): SignUpHandover {
  const list = (name: string): string[] =>
    query
      .getAll(name)
      .join()
      .split(',')
      .map((item) => item.trim());
  const ids = (name: string): number[] =>
    list(name)
      .filter((id) => /^[1-9]\d{0,14}$/.test(id))
      .map(Number);
  return {
    to: ids('to')[0],
    message: query.get('message') ?? undefined,
    gender: GENDERS.find((gender) => gender === query.get('gender')),
    looking_for: SOUGHT_GENDERS.find((gender) => gender === query.get('looking_for')),
    region: query.get('region') ?? undefined,
    interests: INTERESTS.filter((interest) => list('interests').includes(interest)),
    liked: [...new Set(ids('liked'))].slice(0, MAX_LIKED),
  };
}

/** Empty for a handover that holds nothing. */
export function writeHandover(handover: SignUpHandover): string {
  const given = Object.entries(handover).map(([name, value]) => [name, String(value ?? '')]);
  return new URLSearchParams(given.filter(([, value]) => value !== '').sort()).toString();
}
