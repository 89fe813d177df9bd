import { StaffRefusal } from '../base/refusal';
import { decodeText } from '../base/text-file';

/** The first bytes of .xlsx and .ods, of .xls, and of PDF. */
const OTHER_FORMATS = ['504b0304', 'd0cf11e0', '25504446'];

export function refuseFile(message: string): StaffRefusal {
  return new StaffRefusal(422, 'unreadable_file', message);
}

/** The text of a file in any encoding that a spreadsheet saves in, with `\n` between its lines. */
export function textOf(file: Uint8Array): string {
  const bytes = Buffer.from(file);
  if (OTHER_FORMATS.includes(bytes.toString('hex', 0, 4))) {
    throw refuseFile('This is not a CSV file. In your spreadsheet, choose Save as, and then CSV.');
  }
  return decodeText(bytes);
}
