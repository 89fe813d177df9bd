import type { FunnelMoney } from '@kindling/shared/contract';
import { formatMoney, formatShare, type Column } from '@kindling/shared/office';

type Money = Partial<FunnelMoney>;

function amountColumn(title: string, field: 'revenue' | 'spend' | 'cost_per_sign_up'): Column<Money> {
  return {
    title,
    kind: 'number',
    cell: ({ currency, [field]: amount }) =>
      currency && typeof amount === 'number' ? formatMoney({ amount, currency }) : '–',
  };
}

export const MONEY_COLUMNS: Column<Money>[] = [
  amountColumn('Net revenue', 'revenue'),
  amountColumn('Spend', 'spend'),
  amountColumn('Per sign-up', 'cost_per_sign_up'),
  { title: 'Return', kind: 'number', cell: (row) => formatShare(row.return_on_spend ?? null) },
];
