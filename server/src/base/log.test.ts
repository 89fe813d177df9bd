import { DrizzleQueryError } from 'drizzle-orm';
import { createLog } from './log';

function logged(err: unknown): string {
  let lines = '';
  createLog('error', { write: (line) => (lines += line) }).error({ err }, 'It failed.');
  return lines;
}

const failure = (message: string, more: object): Error => Object.assign(new Error(message), more);

test.each([
  ['bound values', new DrizzleQueryError('select $1', ['wren'], new Error('timeout')), 'select $1'],
  ['a quoted row', failure('violates a constraint', { detail: 'Row contains (wren).' }), 'a constraint'],
  ['a value that PostgreSQL cannot read', failure('invalid integer: "wren"', { code: '22P02' }), 'integer'],
  ['the text that is no JSON', new SyntaxError('Unexpected token, "wren" is not valid JSON'), 'valid JSON'],
  ['a mail address', new Error('550 <wren@example.com> is unknown'), 'is unknown'],
  ['a mail address that is thrown as text', 'No mailbox wren@example.com', 'No mailbox'],
])('an error keeps its cause, and loses %s', (_what, error, cause) => {
  const line = logged(error);
  expect(JSON.parse(line)).toMatchObject({ level: 'error', msg: 'It failed.' });
  expect(line).toContain(cause);
  expect(line).not.toContain('wren');
});
