import { Secret, TOTP } from 'otpauth';
import { encode } from 'uqr';
import type { Clock } from '../base/clock';

const KEY_BYTES = 20;
const QUIET_ZONE = 4;

export function newKey(): string {
  return new Secret({ size: KEY_BYTES }).base32;
}

/** The half-minute that a code belongs to, if that is this one or a neighbour: phones' clocks drift. */
export function stepOfCode(clock: Clock, key: string, typed: string): number | undefined {
  const token = typed.normalize('NFKC').replace(/[\s-]/g, '');
  if (!/^\d{6}$/.test(token)) return undefined;
  const totp = new TOTP({ secret: key });
  const timestamp = clock.now().getTime();
  const drift = totp.validate({ token, timestamp, window: 1 });
  return drift === null ? undefined : totp.counter({ timestamp }) + drift;
}

/** What an authenticator app needs, as text and as a QR code. */
export function presentKey(
  key: string,
  names: { issuer: string; label: string },
): { key: string; uri: string; qr: { size: number; path: string } } {
  const uri = new TOTP({ ...names, secret: key }).toString();
  const { size, data } = encode(uri, { border: QUIET_ZONE });
  const squares = data.flatMap((row, y) => row.map((dark, x) => (dark ? `M${x} ${y}h1v1h-1z` : '')));
  return { key, uri, qr: { size, path: squares.join('') } };
}
