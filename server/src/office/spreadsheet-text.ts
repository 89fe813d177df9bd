import { isUtf8 } from 'node:buffer';
import iconv from 'iconv-lite';
import { StaffRefusal } from '../base/refusal';

/** The first bytes of .xlsx and .ods, of .xls, and of PDF. */
const OTHER_FORMATS = ['504b0304', 'd0cf11e0', '25504446'];

export function refuseFile(message: string): StaffRefusal {
  return new StaffRefusal(422, 'unreadable_file', message);
}

function encodingOf(bytes: Buffer): string {
  const start = bytes.toString('hex', 0, 2);
  if (start === 'fffe') return 'utf-16le';
  if (start === 'feff') return 'utf-16be';
  if (bytes.subarray(0, 20).includes(0)) return 'utf-16';
  return isUtf8(bytes) ? 'utf-8' : 'windows-1252';
}

/** The text of a file in any encoding that a spreadsheet saves in, with `\n` between its lines. */
export function textOf(file: Uint8Array): string {
  const bytes = Buffer.from(file);
  if (OTHER_FORMATS.includes(bytes.toString('hex', 0, 4))) {
    throw refuseFile('This is not a CSV file. In your spreadsheet, choose Save as, and then CSV.');
  }
  return iconv
    .decode(bytes, encodingOf(bytes))
    .replace(/\r+\n|\r/g, '\n')
    .replace(/[\uFEFF\u200B\p{Cc}]/gu, (character) => ('\n\t'.includes(character) ? character : ''));
}
