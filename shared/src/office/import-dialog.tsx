import { useAction } from '@kindling/shared/http';
import { Loading, Muted, Notice, Stack, Tag, TextField } from '@kindling/shared/ui';
import { CircleCheck } from 'lucide';
import { useState, type ReactNode } from 'react';
import { styled } from 'styled-components';
import type { ImportMode, ImportReport } from '../contract';
import { FormDialog } from './dialogs';
import { formatCount } from './formats';
import { Grid, type Column } from './grid';
import { useForm } from './use-form';

type ReportRow = ImportReport['rows'][number];

const GOOD_ROWS_SHOWN = 100;

const Rows = styled.div`
  > div {
    max-height: 40dvh;
  }
`;

const FileField = styled(TextField)`
  input {
    height: auto;
    padding-block: 12px;
  }
`;

const COLUMNS: Column<ReportRow>[] = [
  { title: 'Line', kind: 'number', cell: ({ line }) => line },
  {
    title: 'Result',
    cell: ({ verdict, text }) => (
      <>
        {verdict === 'bad' && <Tag $tone="danger">Bad row</Tag>} {text}
      </>
    ),
  },
];

function rowsOf(report: ImportReport | undefined, wanted: ReportRow['verdict']): ReportRow[] {
  return report?.rows.filter(({ verdict }) => verdict === wanted) ?? [];
}

function counted({ length }: ReportRow[]): string {
  return `${formatCount(length)} ${length === 1 ? 'row' : 'rows'}`;
}

function Report({ report }: { report: ImportReport }): ReactNode {
  const [ready, unchanged, bad] = [
    rowsOf(report, 'ready'),
    rowsOf(report, 'unchanged'),
    rowsOf(report, 'bad'),
  ];
  const good = [...ready, ...unchanged];
  return (
    <Stack $gap={12} role="status">
      <Notice icon={report.done ? CircleCheck : undefined}>
        {report.done ? `Imported ${counted(ready)}.` : `Nothing is imported yet: ${counted(ready)} ready.`}
        {unchanged.length > 0 && ` No change for ${counted(unchanged)}.`}
        {bad.length > 0 && ` Left out as bad: ${counted(bad)}.`} {report.notes.join(' ')}
      </Notice>
      <Rows>
        <Grid
          label="Rows of the file"
          columns={COLUMNS}
          rows={[...bad, ...good.slice(0, GOOD_ROWS_SHOWN)]}
          empty="The file has no rows."
        />
      </Rows>
      {good.length > GOOD_ROWS_SHOWN && (
        <Muted $small>And {counted(good.slice(GOOD_ROWS_SHOWN))} more.</Muted>
      )}
    </Stack>
  );
}

interface ImportDialogProps {
  title: string;
  /** Says which columns the file needs. */
  children: ReactNode;
  /** Makes a call that is described with `importCall`. */
  send: (input: { query: { mode: ImportMode }; body: FormData }) => Promise<ImportReport>;
  onImported: () => void;
  onClose: () => void;
}

/** Shows what a CSV file will do, and names its bad rows, before anything is done. */
export function ImportDialog({ title, children, send, onImported, onClose }: ImportDialogProps): ReactNode {
  const [checked, setChecked] = useState<{ body: FormData; report: ImportReport }>();
  const report = checked?.report;
  const [ready, bad] = [rowsOf(report, 'ready'), rowsOf(report, 'bad')];
  const importable = ready.length > 0 && !report?.done;

  const preview = useAction(async (file: File | undefined) => {
    setChecked(undefined);
    if (!file) return;
    const body = new FormData();
    body.append('file', file);
    setChecked({ body, report: await send({ query: { mode: 'preview' }, body }) });
  });
  const form = useForm({}, async () => {
    if (!checked || !importable) {
      onClose();
      return;
    }
    const { body } = checked;
    setChecked({ body, report: await send({ query: { mode: bad.length > 0 ? 'skip-bad' : 'all' }, body }) });
    onImported();
  });

  const action = `Import ${counted(ready)}${bad.length > 0 ? `, skip ${formatCount(bad.length)}` : ''}`;
  return (
    <FormDialog title={title} form={form} action={importable ? action : 'Close'} onClose={onClose}>
      {!report && <div>{children}</div>}
      <FileField
        type="file"
        label="CSV file"
        accept=".csv,.tsv,.txt,text/csv"
        disabled={preview.busy || form.busy}
        error={preview.error && (preview.error.fields.file ? 'The file is empty.' : preview.error.message)}
        // Emptied first, so that a mended file of the same name is read again.
        onClick={({ currentTarget }) => (currentTarget.value = '')}
        onChange={({ target }) => preview.run(target.files?.[0])}
      />
      {preview.busy && <Loading />}
      {report && <Report report={report} />}
    </FormDialog>
  );
}
