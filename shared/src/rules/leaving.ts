/** How long a deleted account can be restored. */
export const DAYS_TO_RESTORE = 14;

export const LEAVING_REASONS = [
  'found_someone',
  'break',
  'too_many_mails',
  'too_expensive',
  'privacy',
  'no_contacts',
  'other',
] as const;
export type LeavingReason = (typeof LEAVING_REASONS)[number];
