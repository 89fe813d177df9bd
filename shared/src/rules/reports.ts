export const REPORT_REASONS = [
  'scam',
  'harassment',
  'explicit',
  'minor',
  'without_consent',
  'other',
] as const;

export type ReportReason = (typeof REPORT_REASONS)[number];

export const REPORT_DETAILS_LENGTH = 1000;

/** Such a report goes first in the queue, and hides the item until staff decide. */
export function isUrgent(reason: ReportReason): boolean {
  return reason === 'minor' || reason === 'without_consent';
}

/** From mild to severe. */
export const SANCTION_KINDS = ['removal', 'warning', 'suspension', 'ban'] as const;

export type SanctionKind = (typeof SANCTION_KINDS)[number];

export const MAX_SUSPENSION_DAYS = 365;

/** Of a notice, an appeal, and what staff write back. */
export const STATEMENT_LENGTH = 3000;
