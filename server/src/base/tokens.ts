import { createHash, randomBytes } from 'node:crypto';

/** 192 random bits, safe in a URL and in a file name. */
export function randomToken(): string {
  return randomBytes(24).toString('base64url');
}

/** Only this is stored, so a copy of the database lets no one in. */
export function hashToken(token: string): string {
  return createHash('sha256').update(token).digest('base64url');
}
