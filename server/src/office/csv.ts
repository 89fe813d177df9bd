import { basename } from 'node:path';
import { Readable } from 'node:stream';
import { MAX_PAGE_SIZE } from '@kindling/shared/contract';
import { stringify, type Options } from 'csv-stringify/sync';
import type { FastifyReply } from 'fastify';
import type { z } from 'zod';

export type TableSchema = z.ZodObject<{ rows: z.ZodArray<z.ZodObject> }>;

export interface TablePage {
  rows: Record<string, unknown>[];
}

const MINOR_UNITS = 100;

const OPTIONS: Options = {
  record_delimiter: 'windows',
  quoted_string: true,
  // A spreadsheet would run a text that starts as a formula does. A negative number is no such text.
  escape_formulas: true,
  cast: {
    number: (value) => ({ value: String(value), escape_formulas: false }),
    boolean: (value) => (value ? 'yes' : 'no'),
  },
};

function isMoney(schema: z.ZodType): boolean {
  const inner = 'innerType' in schema.def ? (schema.def.innerType as z.ZodType) : undefined;
  return schema.meta()?.unit === 'minor' || (inner !== undefined && isMoney(inner));
}

function cellOf(value: unknown, schema: z.ZodType): unknown {
  if (typeof value === 'number' && isMoney(schema)) return value / MINOR_UNITS;
  return Array.isArray(value) && value.every((item) => typeof item !== 'object') ? value.join(', ') : value;
}

interface Source {
  table: TableSchema;
  first: TablePage;
  readPage: (page: number) => Promise<TablePage>;
}

/** Sends a whole table as a file for a spreadsheet, reading it page by page. */
export function sendCsv(reply: FastifyReply, path: string, { table, first, readPage }: Source): FastifyReply {
  const columns = Object.entries<z.ZodType>(table.shape.rows.element.shape);
  const linesOf = ({ rows }: TablePage): string =>
    stringify(
      rows.map((row) => columns.map(([name, schema]) => cellOf(row[name], schema))),
      OPTIONS,
    );

  async function* parts(): AsyncGenerator<string> {
    yield stringify([columns.map(([name]) => name)], { ...OPTIONS, bom: true }) + linesOf(first);
    for (let page = 2, last = first; last.rows.length >= MAX_PAGE_SIZE; page++) {
      last = await readPage(page);
      yield linesOf(last);
    }
  }
  return reply
    .type('text/csv; charset=utf-8')
    .header('content-disposition', `attachment; filename="${basename(path)}.csv"`)
    .send(Readable.from(parts(), { objectMode: false }));
}
