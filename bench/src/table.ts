import { availableParallelism, cpus, totalmem, type } from 'node:os';
import type { Row } from './benchmark';
import { number } from './figures';

const HEADINGS = ['Measure', 'Kindling', 'Baseline', 'Target', 'Met'];

/** Markdown, padded so that it also reads in a terminal. */
export function tableOf(rows: readonly Row[]): string {
  const body = rows.map(({ measure, ours, baseline = '', target, met }) => [
    measure,
    ours,
    baseline,
    target,
    met ? 'yes' : '**missed**',
  ]);
  const widths = HEADINGS.map((heading, column) =>
    Math.max(heading.length, ...body.map((cells) => cells[column]?.length ?? 0)),
  );
  return [HEADINGS, widths.map((width) => '-'.repeat(width)), ...body]
    .map((cells) => `| ${cells.map((cell, column) => cell.padEnd(widths[column] ?? 0)).join(' | ')} |`)
    .join('\n');
}

export function machine(): string {
  const processor = cpus()[0]?.model.trim() ?? 'an unknown processor';
  const memory = number(totalmem() / 2 ** 30);
  return `Measured on ${availableParallelism()} cores of ${processor} with ${memory} GB of memory, ${type()}, Node ${process.versions.node}.`;
}
