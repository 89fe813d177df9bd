import { decodeText } from '@kindling/server/text-file';
import { LineCounter, parseDocument, visit } from 'yaml';
import { CommandError } from '../output';

/** JSON is YAML too. Every value is read as text, so that `007` and `no` stay what was typed. */
export function parseLanderFile(bytes: Buffer): Record<string, unknown> {
  const lineCounter = new LineCounter();
  const document = parseDocument(decodeText(bytes), {
    schema: 'failsafe',
    customTags: ['null'],
    lineCounter,
  });
  const [error] = document.errors;
  if (error) throw new CommandError(`This is neither JSON nor YAML. ${error.message.trimEnd()}`);

  visit(document, {
    Alias(_key, alias) {
      if (alias.resolve(document)) return;
      throw new CommandError(`This is neither JSON nor YAML. Put *${alias.source} in quotes.`);
    },
    // YAML would silently drop the end of `We are #1`, and all of `#2DD4C4`.
    Scalar(_key, { type, comment, range }) {
      if (type !== 'PLAIN' || !comment || comment.startsWith(' ')) return;
      const { line } = lineCounter.linePos(range?.[0] ?? 0);
      throw new CommandError(`Line ${line}: YAML takes #${comment} for a comment. Put the value in quotes.`);
    },
  });

  const file: unknown = document.toJS();
  if (typeof file === 'object' && file !== null && !Array.isArray(file))
    return file as Record<string, unknown>;
  throw new CommandError('The file must hold one lander, with at least format, template and slug.');
}
