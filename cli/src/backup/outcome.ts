import { StartError } from '@kindling/server';
import { BackupError, type Contents } from '@kindling/server/backup';
import { CommandError } from '../output';

export function describeContents({ rows, files, jobs }: Contents): string {
  const count = (number: number, noun: string): string =>
    `${number.toLocaleString('en')} ${noun}${number === 1 ? '' : 's'}`;
  return `${count(rows, 'row')}, ${count(files, 'file')} and ${count(jobs, 'waiting job')}`;
}

/** Gives any failure as one line, and lets `work` clear up after Ctrl+C. */
export async function attempt(what: string, work: (signal: AbortSignal) => Promise<void>): Promise<void> {
  const stop = new AbortController();
  for (const signal of ['SIGINT', 'SIGTERM']) process.on(signal, () => stop.abort());
  try {
    await work(stop.signal);
  } catch (error) {
    if (stop.signal.aborted) throw new CommandError(`The ${what} was stopped.`);
    const { message } = error as Error;
    const explained = [CommandError, BackupError, StartError].some((kind) => error instanceof kind);
    throw new CommandError(explained ? message : `The ${what} failed: ${message.replace(/\s+/g, ' ')}`);
  }
}
