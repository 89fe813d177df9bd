import type { BookedOrder, OrderStatus } from '@kindling/shared/contract';
import { Tag } from '@kindling/shared/ui';
import type { ReactNode } from 'react';

export const STATUSES: Record<OrderStatus, string> = {
  pending: 'Pending',
  completed: 'Completed',
  failed: 'Failed',
  cancelled: 'Cancelled',
  refunded: 'Refunded',
  charged_back: 'Charged back',
};

const TONES = {
  pending: 'quiet',
  completed: 'new',
  failed: 'quiet',
  cancelled: 'quiet',
  refunded: 'warning',
  charged_back: 'danger',
} as const;

export function Status({ status, returned }: BookedOrder): ReactNode {
  if (status === 'completed' && returned > 0) return <Tag $tone="warning">Partly refunded</Tag>;
  return <Tag $tone={TONES[status]}>{STATUSES[status]}</Tag>;
}
