import { useAnswer } from '@kindling/shared/http';
import { Columns, Figures, formatCount, Loaded, onSite, useTable } from '@kindling/shared/office';
import { Notice } from '@kindling/shared/ui';
import type { ReactNode } from 'react';
import { PaymentsPage } from '../payments-page';
import { BatchesPanel } from './batches-panel';
import { CreditorPanel } from './creditor-panel';
import { DebitsPanel } from './debits-panel';
import { euros } from './euros';

export default function DebitsPage(): ReactNode {
  const summary = useAnswer('GET /api/admin/sites/{site}/debit-summary', { params: onSite() });
  const table = useTable('GET /api/admin/sites/{site}/debits', { params: onSite() });
  function reload(): void {
    summary.reload();
    table.reload();
  }

  return (
    <PaymentsPage lead="Members get their credits at once. You collect the money through your own bank.">
      <Loaded answer={summary}>
        {({ creditor, obstacle, limit, due, blocks }) => (
          <>
            {obstacle && <Notice>Direct debit is not offered on this site. {obstacle}</Notice>}
            <Figures
              of={{
                'Debits due': formatCount(due.count),
                'To collect': euros(due.amount),
                Blocks: formatCount(blocks),
                'Limit in 30 days': euros(limit),
              }}
            />
            <Columns $min={420}>
              <BatchesPanel due={due} onExported={reload} />
              <CreditorPanel creditor={creditor} onSaved={summary.reload} />
            </Columns>
            <DebitsPanel table={table} onChanged={reload} />
          </>
        )}
      </Loaded>
    </PaymentsPage>
  );
}
