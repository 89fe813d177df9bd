import type { Token } from '@kindling/shared/contract';
import { and, eq, isNull } from 'drizzle-orm';
import { StaffRefusal } from '../base/refusal';
import type { Domain } from '../http/domain';
import { recordAct } from '../office/audit';
import { tokens, type TokenRow } from './tables';
import { createToken, requireOwner, type TokenContext } from './tokens';

function presentToken({ id, name, packages, email, createdAt, revokedAt }: TokenRow): Token {
  return {
    id,
    name,
    packages,
    email,
    created_at: createdAt.toISOString(),
    revoked_at: revokedAt?.toISOString() ?? null,
  };
}

function recordChange(
  tx: TokenContext,
  token: TokenRow,
  what: { action: string; call: string },
): Promise<void> {
  const actor = { id: null, name: `Token ${tx.token.name}` };
  const details = `${token.name}, for ${token.packages?.join(', ') ?? 'everything'}.`;
  return recordAct({ ...tx, actor, audit: { details } }, what);
}

export const tokensDomain: Domain = {
  name: 'tokens',
  routes(api) {
    api.token('POST /api/admin/tokens', {
      secret: true,
      async handle(tx, { body }) {
        requireOwner(tx);
        const { token, secret } = await createToken(tx, body);
        await recordChange(tx, token, { action: 'Create a token', call: 'POST /api/admin/tokens' });
        return { token: presentToken(token), secret };
      },
    });

    api.token('GET /api/admin/tokens', async (ctx) => {
      requireOwner(ctx);
      return { tokens: (await ctx.db.select().from(tokens).orderBy(tokens.id)).map(presentToken) };
    });

    api.token('DELETE /api/admin/tokens/{id}', async (tx, { params: { id } }) => {
      requireOwner(tx);
      const [revoked] = await tx.db
        .update(tokens)
        .set({ revokedAt: tx.clock.now() })
        .where(and(eq(tokens.id, id), isNull(tokens.revokedAt)))
        .returning();
      if (!revoked) throw new StaffRefusal(404, 'token_unknown', `There is no token ${id} in use.`);
      await recordChange(tx, revoked, { action: 'Revoke a token', call: 'DELETE /api/admin/tokens/{id}' });
    });
  },
};
