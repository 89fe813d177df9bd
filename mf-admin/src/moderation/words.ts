import type { CaseKind, CaseRow, SanctionRow } from '@kindling/shared/contract';
import { formatMoment } from '@kindling/shared/office';
import type { ReportReason, SanctionKind } from '@kindling/shared/rules';

export const REASONS: Record<ReportReason, string> = {
  scam: 'Scam, spam or a false identity',
  harassment: 'Harassment, hate or threats',
  explicit: 'Explicit or violent content',
  minor: 'Someone under 18',
  without_consent: 'An image shared without consent',
  other: 'Something else',
};

export const CASE_KINDS: Record<CaseKind, string> = {
  report: 'Report',
  notice: 'Notice',
  flag: 'Repeated text',
  photo: 'New photo',
  appeal: 'Appeal',
};

export const VERBS: Record<SanctionKind, string> = {
  removal: 'Remove',
  warning: 'Warn',
  suspension: 'Suspend',
  ban: 'Ban',
};

export function outcomeOf(kind: CaseKind, status: string): string {
  if (kind === 'appeal') return status === 'granted' ? 'Granted' : 'Sanction upheld';
  return { upheld: 'Upheld', approved: 'Approved', removed: 'Removed' }[status] ?? 'Dismissed';
}

export function stateOf({ lifted_at, appeal, ends_at }: SanctionRow): string {
  if (lifted_at) return appeal ? 'Lifted on appeal' : 'Lifted';
  const appealed = appeal && (appeal === 'open' ? 'Appeal waiting' : 'Upheld on appeal');
  return [ends_at && `Until ${formatMoment(ends_at)}`, appealed].filter(Boolean).join(' · ') || 'Stands';
}

export function titleOf({ kind, id }: CaseRow): string {
  return `${CASE_KINDS[kind]} #${id}`;
}
