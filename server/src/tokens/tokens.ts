import { and, eq, isNull } from 'drizzle-orm';
import type { FastifyRequest } from 'fastify';
import { only, type Db } from '../base/database';
import { StaffRefusal } from '../base/refusal';
import type { Services } from '../base/services';
import { hashToken, randomToken } from '../base/tokens';
import { tokens, type TokenRow } from './tables';

/** A prefix lets secret scanners know one. */
const PREFIX = 'kindling_';

export interface TokenContext extends Services {
  token: TokenRow;
}

export async function createToken(
  { db, clock }: Services,
  draft: Pick<typeof tokens.$inferInsert, 'name' | 'packages' | 'email'>,
): Promise<{ token: TokenRow; secret: string }> {
  const secret = PREFIX + randomToken();
  const values = { ...draft, secretHash: hashToken(secret), createdAt: clock.now() };
  return { token: only(await db.insert(tokens).values(values).returning()), secret };
}

export async function findToken(db: Db, secret: string): Promise<TokenRow | undefined> {
  const [token] = await db
    .select()
    .from(tokens)
    .where(and(eq(tokens.secretHash, hashToken(secret)), isNull(tokens.revokedAt)));
  return token;
}

export async function tokenContext(request: FastifyRequest): Promise<TokenContext> {
  const { services } = request.server;
  const [, secret] = /^Bearer +(\S+)$/i.exec(request.headers.authorization ?? '') ?? [];
  const token = secret && (await findToken(services.db, secret));
  if (!token) throw new StaffRefusal(401, 'token_invalid', 'The token is missing, unknown or revoked.');
  return { ...services, log: request.log, token };
}

export function requireOwner({ token }: TokenContext): void {
  if (token.packages)
    throw new StaffRefusal(403, 'token_limited', `The token "${token.name}" is not an owner's.`);
}

export function requirePackage({ token }: TokenContext, name: string): void {
  if (token.packages && !token.packages.includes(name)) {
    const message = `The token "${token.name}" may not release ${name}, only ${token.packages.join(', ')}.`;
    throw new StaffRefusal(403, 'token_limited', message);
  }
}
