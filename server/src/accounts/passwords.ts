import { hash, verify } from '@node-rs/argon2';

/** Argon2id, which is the library's default, at the cost that OWASP advises. */
const COST = { memoryCost: 19 * 1024, timeCost: 2, parallelism: 1 };

/** Keyboards differ in whether they send an accented letter as one code point or as two. */
function normalised(password: string): string {
  return password.normalize('NFKC');
}

export function isSamePassword(one: string, other: string): boolean {
  return normalised(one) === normalised(other);
}

export function hashPassword(password: string): Promise<string> {
  return hash(normalised(password), COST);
}

/** Takes as long without a hash as with one, so that the time does not tell who has an account. */
export async function verifyPassword(passwordHash: string | undefined, password: string): Promise<boolean> {
  if (passwordHash !== undefined) return verify(passwordHash, normalised(password));
  await hashPassword(password);
  return false;
}
