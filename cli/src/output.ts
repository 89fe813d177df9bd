/** A failure that the user can mend. Its message is all that they see. */
export class CommandError extends Error {}

type Cell = string | number | null | undefined;

export function table(head: string[], rows: Cell[][]): string {
  const lines = [head, ...rows.map((row) => row.map((cell) => String(cell ?? '-')))];
  const widths = head.map((_, column) => Math.max(...lines.map((line) => line[column]?.length ?? 0)));
  const write = (line: string[]): string =>
    line.map((cell, column) => cell.padEnd(widths[column] ?? 0)).join('  ');
  return lines.map((line) => write(line).trimEnd()).join('\n');
}

/** An ISO timestamp to the minute, in UTC. */
export function minuteOf(timestamp: string): string {
  return `${timestamp.slice(0, 16).replace('T', ' ')}Z`;
}

export function kilobytes(bytes: number): string {
  return `${(bytes / 1000).toFixed(1)} kB`;
}

export function printJson(value: unknown): void {
  console.log(JSON.stringify(value, null, 2));
}
