import { isUtf8 } from 'node:buffer';
import iconv from 'iconv-lite';

function encodingOf(bytes: Buffer): string {
  const start = bytes.toString('hex', 0, 2);
  if (start === 'fffe') return 'utf-16le';
  if (start === 'feff') return 'utf-16be';
  if (bytes.subarray(0, 20).includes(0)) return 'utf-16';
  return isUtf8(bytes) ? 'utf-8' : 'windows-1252';
}

/** The text of a file in any encoding that an editor or a spreadsheet saves in, with `\n` between its lines. */
export function decodeText(bytes: Buffer): string {
  return iconv
    .decode(bytes, encodingOf(bytes))
    .replace(/\r+\n|\r/g, '\n')
    .replace(/[\uFEFF\u200B\p{Cc}]/gu, (character) => ('\n\t'.includes(character) ? character : ''));
}
