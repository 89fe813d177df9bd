import type { ImportMode, ImportReport } from '@kindling/shared/contract';
import { StaffRefusal } from '../base/refusal';
import type { StaffContext } from './access';
import type { Sheet, SheetRow } from './spreadsheet';

/** What a row will do, in words. Without `run` it changes nothing. */
export interface Step {
  text: string;
  run?: () => Promise<unknown>;
}

/**
 * Plans every row of a sheet and, unless it is a preview, carries the plan out.
 * `plan` writes nothing. It refuses a row by giving a sentence, or nothing if the row has its `faults`.
 */
export async function runImport<Name extends string>(
  tx: StaffContext,
  { rows, notes }: Sheet<Name>,
  mode: ImportMode,
  plan: (row: SheetRow<Name>) => Promise<Step | string | undefined> | Step | string | undefined,
): Promise<ImportReport> {
  const report: ImportReport = { done: mode !== 'preview', notes, rows: [] };
  const runs: (() => Promise<unknown>)[] = [];
  for (const row of rows) {
    const step = await plan(row);
    if (typeof step === 'object' && row.faults.length === 0) {
      report.rows.push({ line: row.line, verdict: step.run ? 'ready' : 'unchanged', text: step.text });
      if (step.run) runs.push(step.run);
    } else {
      const faults = typeof step === 'string' ? [...row.faults, step] : row.faults;
      report.rows.push({ line: row.line, verdict: 'bad', text: faults.join(' ') });
    }
  }

  const bad = report.rows.find(({ verdict }) => verdict === 'bad');
  if (bad && mode === 'all') {
    throw new StaffRefusal(422, 'bad_rows', `Nothing was imported. Line ${bad.line}: ${bad.text}`);
  }
  if (report.done) for (const run of runs) await run();
  tx.audit.details = report.done ? `Imported ${runs.length} of ${rows.length} rows.` : 'Only a preview.';
  return report;
}
