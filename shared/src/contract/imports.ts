import { z } from 'zod';

const importReport = z.object({
  done: z.boolean().describe('False for a preview, which changes nothing.'),
  notes: z.array(z.string()).describe('What in the file was passed over.'),
  rows: z.array(
    z.object({
      line: z.number(),
      verdict: z.enum(['ready', 'unchanged', 'bad']),
      text: z.string().describe('What the row does, or what is wrong with it.'),
    }),
  ),
});
export type ImportReport = z.infer<typeof importReport>;

const importMode = z
  .enum(['preview', 'all', 'skip-bad'])
  .default('preview')
  .describe('`all` imports nothing if any row is bad.');
export type ImportMode = z.output<typeof importMode>;

/** What every call that imports a CSV file has, beside its summary and params. */
export const importCall = { file: 'file', query: z.object({ mode: importMode }), response: importReport };
