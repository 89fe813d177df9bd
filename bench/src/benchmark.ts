/** One line of the table. Figures are text, with their units. */
export interface Row {
  measure: string;
  ours: string;
  baseline?: string;
  target: string;
  met: boolean;
}

export interface Benchmark {
  /** As in `npm run bench -- NAME`. */
  name: string;
  /** Leaves no process and no folder behind. */
  run(): Promise<Row[]>;
}

/** Says what a benchmark is doing. Standard output is kept for the table. */
export function progress(text: string): void {
  console.error(`  ${text}`);
}
