import type { DebitBatch } from '@kindling/shared/contract';
import { api, useAction, useAnswer } from '@kindling/shared/http';
import {
  ConfirmButton,
  formatCount,
  formatDay,
  formatMoment,
  Grid,
  Loaded,
  onSite,
  Panel,
  Row,
  type Column,
} from '@kindling/shared/office';
import { Button, IconButton, Notice } from '@kindling/shared/ui';
import { Download } from 'lucide';
import { useState, type ReactNode } from 'react';
import { euros } from './euros';

const PER_PAGE = 5;

async function saveFile({ id }: DebitBatch): Promise<void> {
  const { name, xml } = await api('GET /api/admin/sites/{site}/debit-batches/{id}/file', {
    params: onSite({ id }),
  });
  const href = URL.createObjectURL(new Blob([xml], { type: 'application/xml' }));
  Object.assign(document.createElement('a'), { href, download: name }).click();
  URL.revokeObjectURL(href);
}

interface BatchesProps {
  due: { count: number; amount: number };
  onExported: () => void;
}

export function BatchesPanel({ due, onExported }: BatchesProps): ReactNode {
  const [page, setPage] = useState(1);
  const query = { page, per_page: PER_PAGE };
  const batches = useAnswer('GET /api/admin/sites/{site}/debit-batches', { params: onSite(), query });
  const download = useAction(saveFile);

  async function exportDue(): Promise<void> {
    download.run(await api('POST /api/admin/sites/{site}/debit-batches', { params: onSite() }));
    setPage(1);
    batches.reload();
    onExported();
  }

  const columns: Column<DebitBatch>[] = [
    {
      title: 'File',
      cell: (batch) => (
        <IconButton
          icon={Download}
          label={`Download ${batch.message_id}`}
          onClick={() => download.run(batch)}
        />
      ),
    },
    { title: 'Exported', cell: ({ created_at }) => formatMoment(created_at) },
    { title: 'Collect on', kind: 'unbroken', cell: ({ collect_on }) => formatDay(collect_on) },
    { title: 'Debits', kind: 'number', cell: ({ count }) => formatCount(count) },
    { title: 'Amount', kind: 'number', cell: ({ amount }) => euros(amount) },
  ];

  return (
    <Panel
      title="Batches"
      lead="Give each file to your bank once, on the day of its export."
      actions={
        <ConfirmButton
          label="Export due debits"
          question="Export the due debits?"
          variant="primary"
          disabled={due.count === 0}
          onConfirm={exportDue}
        >
          {formatCount(due.count)} due, for {euros(due.amount)} in all. A debit goes into one pain.008 file
          only, which you can download again. From then on, its refunds are paid by bank transfer.
        </ConfirmButton>
      }
    >
      {download.error && <Notice tone="error">The file was not downloaded. {download.error.message}</Notice>}
      <Loaded answer={batches}>
        {({ rows, total }) => (
          <>
            <Grid label="Batches" columns={columns} rows={rows} empty="Nothing has been exported yet." />
            {total > PER_PAGE && (
              <Row>
                <Button compact variant="quiet" disabled={page === 1} onClick={() => setPage(page - 1)}>
                  Newer
                </Button>
                <Button
                  compact
                  variant="quiet"
                  disabled={page * PER_PAGE >= total}
                  onClick={() => setPage(page + 1)}
                >
                  Older
                </Button>
              </Row>
            )}
          </>
        )}
      </Loaded>
    </Panel>
  );
}
