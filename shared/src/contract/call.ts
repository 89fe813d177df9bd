import { z } from 'zod';

/** One call of the API. The server validates by it, OpenAPI describes it, and the client is typed by it. */
export interface Call {
  summary: string;
  params?: z.ZodType;
  query?: z.ZodType;
  body?: z.ZodType;
  /** The name of the multipart field that carries the call's one file. */
  file?: string;
  /** Left out, the answer is 204. If it is optional, the answer may be 204. */
  response?: z.ZodType;
}

export type Calls = Record<`${'GET' | 'POST' | 'PUT' | 'PATCH' | 'DELETE'} /api/${string}`, Call>;

/** A whole number as a path or a query string carries it. */
export const numeric = z.coerce.number<number | string>().int();

export const byId = z.object({ id: numeric.positive() });

export const timestamp = z.iso.datetime();

/** A day that a caller names. PostgreSQL has no year 0, and the day after 9999 has five digits. */
export const givenDay = z.iso.date().refine((day) => day >= '1900' && day < '3000');

export const countryCode = z
  .string()
  .trim()
  .toUpperCase()
  .regex(/^[A-Z]{2}$/);

export const failure = z.object({
  error: z.string().describe('A stable code, such as `not_enough_credits`.'),
  message: z.string().describe("A sentence in the visitor's language."),
  fields: z.record(z.string(), z.string()).describe('A sentence for each field that is wrong.'),
});
export type Failure = z.infer<typeof failure>;
