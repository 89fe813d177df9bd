import { z } from 'zod';
import { isStorageKey } from '../base/storage';
import { damaged, readArchive, type Entry } from './archive';
import {
  BackupError,
  FILES,
  FORMAT,
  HEADER,
  header,
  JOBS,
  KEY,
  TABLES,
  waitingJob,
  type Header,
} from './format';

/** What an entry of the archive means. */
export type Part =
  | { kind: 'header'; header: Header }
  | { kind: 'key'; key: string }
  | { kind: 'rows'; table: string; lines: string[] }
  | { kind: 'jobs'; jobs: z.infer<typeof waitingJob>[] }
  | { kind: 'file'; key: string; content: Buffer };

export interface Contents {
  header: Header;
  /** A demo's own secret key. */
  key: string | undefined;
  rows: number;
  jobs: number;
  files: number;
}

const anyFormat = z.object({ format: z.number() });

export function fromNewerRelease(): BackupError {
  return new BackupError('The backup is from a newer release of Kindling: install that one, or a later one.');
}

function parse<Value>(schema: z.ZodType<Value>, name: string, json: string): Value {
  try {
    return schema.parse(JSON.parse(json));
  } catch {
    throw damaged(`${JSON.stringify(name)} cannot be read`);
  }
}

function headerIn(json: string): Header {
  const { format } = parse(anyFormat, HEADER, json);
  if (format > FORMAT) throw fromNewerRelease();
  return parse(header, HEADER, json);
}

const linesOf = (content: Buffer): string[] => content.toString().split('\n').filter(Boolean);

function partOf({ name, content }: Entry): Part {
  if (!isStorageKey(name)) throw damaged(`the path ${JSON.stringify(name)} is not a plain one inside it`);
  if (name === HEADER) return { kind: 'header', header: headerIn(content.toString()) };
  if (name === KEY) return { kind: 'key', key: content.toString().trim() };
  if (name.startsWith(FILES)) return { kind: 'file', key: name.slice(FILES.length), content };
  if (name.startsWith(TABLES))
    return { kind: 'rows', table: name.split('/')[1] ?? '', lines: linesOf(content) };
  if (name.startsWith(JOBS)) {
    return { kind: 'jobs', jobs: linesOf(content).map((line) => parse(waitingJob, name, line)) };
  }
  throw damaged(`${name} does not belong in it`);
}

export async function* readParts(file: string, signal?: AbortSignal): AsyncIterable<Part> {
  for await (const entry of readArchive(file, signal)) yield partOf(entry);
}

/** Reads a backup to its end, and refuses it unless it is whole. */
export async function inspectBackup(file: string, signal?: AbortSignal): Promise<Contents> {
  const found: Omit<Contents, 'header'> = { key: undefined, rows: 0, jobs: 0, files: 0 };
  const headers: Header[] = [];
  for await (const part of readParts(file, signal)) {
    if (part.kind === 'header') headers.push(part.header);
    if (part.kind === 'key') found.key = part.key;
    if (part.kind === 'rows') found.rows += part.lines.length;
    if (part.kind === 'jobs') found.jobs += part.jobs.length;
    if (part.kind === 'file') found.files++;
  }
  const [first, second] = headers;
  if (!first || second) throw damaged(`it must have one ${HEADER}`);
  return { header: first, ...found };
}
