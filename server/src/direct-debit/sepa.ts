import { randomInt } from 'node:crypto';
import { isSEPACountry, isValidIBAN } from 'ibantools';

export const EURO = 'EUR';

/** Without the letters and digits that are taken for each other. */
const ALPHABET = '23456789ABCDEFGHJKLMNPQRSTUVWXYZ';
const REFERENCE_LENGTH = 12;

/** The letters that are more than a plain one with a mark, and the signs that have a near match. */
const SPELLED = new Map(
  "ß=ss ẞ=SS æ=ae Æ=AE œ=oe Œ=OE ø=o Ø=O ł=l Ł=L đ=d Đ=D ð=d Ð=D þ=th Þ=TH ħ=h Ħ=H ı=i &=+ ’=' ‘=' ʼ=' –=- ‐=-"
    .split(' ')
    .map((pair) => pair.split('=') as [string, string]),
);

function spelled(text: string): string {
  return text
    .normalize('NFKD')
    .replace(/\p{M}/gu, '')
    .replace(/./gu, (sign) => SPELLED.get(sign) ?? sign);
}

/** Reduces a text to the characters that every SEPA bank must take. */
export function sepaText(text: string, length: number): string {
  return spelled(text)
    .replace(/[^A-Za-z0-9/?:().,'+-]+/g, ' ')
    .trim()
    .slice(0, length)
    .trim();
}

/** Whether `sepaText` leaves something, and loses no letter. */
export function fitsSepa(text: string): boolean {
  const plain = spelled(text);
  return /[a-z0-9]/i.test(plain) && !/(?![A-Za-z])\p{L}/u.test(plain);
}

/** Without the spaces, dots and dashes that people write in a bank's codes. */
export function compact(written: string): string {
  return written
    .normalize('NFKC')
    .replace(/[^\p{L}\p{N}]/gu, '')
    .toUpperCase();
}

export function readIban(written: string): { iban: string; fault?: 'iban_invalid' | 'iban_not_sepa' } {
  const iban = compact(written).replace(/^IBAN/, '');
  if (!isValidIBAN(iban)) return { iban, fault: 'iban_invalid' };
  return isSEPACountry(iban.slice(0, 2)) ? { iban } : { iban, fault: 'iban_not_sepa' };
}

export function maskIban(iban: string): string {
  return `${iban.slice(0, 2)}•• •••• ${iban.slice(-4)}`;
}

/** The check digits are an IBAN's, but skip the three characters of the business code. */
export function isCreditorIdentifier(identifier: string): boolean {
  const [, start, national] = /^([A-Z]{2}\d\d)[A-Z\d]{3}([A-Z\d]{1,28})$/.exec(identifier) ?? [];
  if (!start || !national) return false;
  const digits = (national + start).replace(/[A-Z]/g, (letter) => String(parseInt(letter, 36)));
  return BigInt(digits) % 97n === 1n;
}

export function newReference(prefix: 'DD' | 'BATCH'): string {
  return (
    prefix + Array.from({ length: REFERENCE_LENGTH }, () => ALPHABET[randomInt(ALPHABET.length)]).join('')
  );
}

/** A debit's reference, wherever it stands in a bank's text. */
export function referenceIn(text: string): string | undefined {
  return new RegExp(`\\bDD[${ALPHABET}]{${REFERENCE_LENGTH}}\\b`).exec(text.toUpperCase())?.[0];
}
