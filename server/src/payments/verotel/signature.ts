import { createHash, timingSafeEqual } from 'node:crypto';

export type Fields = Record<string, string>;

function withoutEmpty(parameters: Fields): Fields {
  return Object.fromEntries(Object.entries(parameters).filter(([, value]) => value !== ''));
}

/** Names are sorted by character code, so `CCBrand` comes before `amount`. */
function digest(key: string, parameters: Fields): Buffer {
  const pairs = Object.entries(parameters)
    .sort(([one], [other]) => (one < other ? -1 : 1))
    .map(([name, value]) => `${name}=${value}`);
  return createHash('sha256')
    .update([key, ...pairs].join(':'))
    .digest();
}

export function sign(key: string, parameters: Fields): string {
  return digest(key, withoutEmpty(parameters)).toString('hex');
}

/** Verotel's client leaves empty values out when it signs and in when it verifies, so either will do. */
export function isSigned(key: string, { signature = '', ...parameters }: Fields): boolean {
  if (!/^[0-9a-f]{64}$/i.test(signature)) return false;
  const given = Buffer.from(signature, 'hex');
  return [parameters, withoutEmpty(parameters)].some((signed) => timingSafeEqual(given, digest(key, signed)));
}
