import { readAmount, type Reading } from '@kindling/shared/rules';
import { CsvError, parse } from 'csv-parse/sync';
import { dateReader } from './spreadsheet-dates';
import { refuseFile, textOf } from './spreadsheet-text';

const DELIMITERS = [',', ';', '\t', '|'];
const MOST_ROWS = 5000;
/** The header is looked for among this many rows. */
const TOP_ROWS = 30;

/** The columns by their names. Case, spaces and punctuation in a header do not count. */
export type SheetColumns<Name extends string> = Record<
  Name,
  { required?: boolean; also?: readonly string[] }
>;

/** One row. A reader gives `undefined` for an empty cell, and for a bad one, which it adds to `faults`. */
export interface SheetRow<Name extends string> {
  line: number;
  faults: string[];
  /** Whether the file has this column at all. */
  has: (name: Name) => boolean;
  text: (name: Name) => string;
  /** In minor units. */
  amount: (name: Name, currency?: string) => number | undefined;
  /** Such as `2027-03-31`. A time of day is dropped. */
  date: (name: Name) => string | undefined;
  read: <T>(name: Name, reader: (text: string) => Reading<T>) => T | undefined;
}

export interface Sheet<Name extends string> {
  rows: SheetRow<Name>[];
  notes: string[];
}

interface Line {
  line: number;
  cells: string[];
}

export function keyOf(words: string): string {
  return words.toLowerCase().replace(/[^\p{L}\p{N}]/gu, '');
}

/** An export guards against formulas with an apostrophe, and a spreadsheet guards zeros with `="…"`. */
function tidy(cell: string): string {
  return cell
    .replace(/\s+/g, ' ')
    .trim()
    .replace(/^="(.*)"$/, '$1')
    .replace(/^'/, '');
}

function linesOf(text: string, delimiter: string, to?: number): Line[] {
  const lines: Line[] = [];
  let next = 1;
  try {
    parse(text, {
      delimiter,
      to,
      record_delimiter: '\n',
      relax_column_count: true,
      relax_quotes: true,
      ltrim: delimiter !== '\t',
      on_record(cells: string[], { lines: last }) {
        if (cells.some(tidy)) lines.push({ line: next, cells: cells.map(tidy) });
        if (lines.length > MOST_ROWS + TOP_ROWS) throw tooLong();
        next = last + 1;
        return to ? cells : null;
      },
    });
  } catch (error) {
    if (!(error instanceof CsvError)) throw error;
    if (!to) throw refuseFile(`Line ${next} has a quotation mark that is never closed.`);
  }
  return lines;
}

function tooLong(): Error {
  return refuseFile(`A file may hold ${MOST_ROWS} rows. Split this one.`);
}

/** The delimiter and the header are those with which a row near the top names the most columns. */
function findHeader<Name extends string>(text: string, columns: SheetColumns<Name>) {
  const names = Object.keys(columns) as Name[];
  const nameOf = (cell: string): Name | undefined =>
    names.find((name) => [name, ...(columns[name].also ?? [])].map(keyOf).includes(keyOf(cell)));
  const declared = /^"?sep=(.)/i.exec(text)?.[1];
  const [header] = (declared ? [declared] : DELIMITERS)
    .flatMap((delimiter) =>
      linesOf(text, delimiter, TOP_ROWS).map((row) => ({ ...row, delimiter, names: row.cells.map(nameOf) })),
    )
    .sort((a, b) => b.names.filter(Boolean).length - a.names.filter(Boolean).length);

  const missing = names.filter((name) => columns[name].required && !header?.names.includes(name));
  if (!header?.names.some(Boolean)) {
    throw refuseFile(`The file has no header row. It must name its columns: ${names.join(', ')}.`);
  }
  if (missing.length > 0) throw refuseFile(`The header on line ${header.line} lacks: ${missing.join(', ')}.`);
  const twice = header.names.find((name, index) => name && header.names.indexOf(name) < index);
  if (twice) throw refuseFile(`The header on line ${header.line} has two columns for ${twice}.`);
  return header;
}

/** Reads a CSV file as spreadsheets save it. It refuses a file that it cannot read, and guesses nothing. */
export function readSheet<Name extends string>(file: Uint8Array, columns: SheetColumns<Name>): Sheet<Name> {
  const text = textOf(file);
  const header = findHeader(text, columns);
  const lines = linesOf(text, header.delimiter).filter(
    ({ line, cells }) => line > header.line && cells.join() !== header.cells.join(),
  );
  if (lines.length === 0) throw refuseFile(`There are no rows under the header on line ${header.line}.`);
  if (lines.length > MOST_ROWS) throw tooLong();

  const cellOf = ({ cells }: Line, name: Name): string => cells[header.names.indexOf(name)] ?? '';
  const dateReaders = new Map<Name, ReturnType<typeof dateReader>>();
  function datesOf(name: Name): ReturnType<typeof dateReader> {
    const reader = dateReaders.get(name) ?? dateReader(lines.map((line) => cellOf(line, name)));
    dateReaders.set(name, reader);
    return reader;
  }

  const required = (Object.keys(columns) as Name[]).filter((name) => columns[name].required);
  const width = header.cells.findLastIndex(Boolean) + 1;
  const rows = lines.map((line): SheetRow<Name> => {
    const empty = required.filter((name) => !cellOf(line, name));
    const faults = empty.map((name) => `The ${name} is missing.`);
    if (line.cells.slice(width).some(Boolean)) {
      faults.push(
        `It has more cells than the header. Put a value that holds "${header.delimiter}" in quotes.`,
      );
    }
    function read<T>(name: Name, reader: (text: string) => Reading<T>): T | undefined {
      const cell = cellOf(line, name);
      const { value, fault } = cell ? reader(cell) : {};
      if (fault) faults.push(`The ${name} "${cell.slice(0, 60)}" ${fault}`);
      return value;
    }
    return {
      line: line.line,
      faults,
      read,
      has: (name) => header.names.includes(name),
      text: (name) => cellOf(line, name),
      amount: (name, currency) => read(name, (cell) => readAmount(cell, currency)),
      date: (name) => read(name, datesOf(name)),
    };
  });
  const unread = header.cells.filter((cell, index) => cell && !header.names[index]);
  return { rows, notes: unread.length > 0 ? [`These columns are not read: ${unread.join(', ')}.`] : [] };
}
