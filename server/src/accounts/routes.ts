import type { Api } from '../http/api';
import { loadMember } from './member';
import { changePreferences } from './preferences';
import { presentLoggedIn, presentUser } from './presenter';

export function accountRoutes(api: Api): void {
  api.member('GET /api/user.php', (ctx) => Promise.resolve({ user: presentLoggedIn(ctx, ctx.member) }));

  api.member('PATCH /api/account', async (tx, { body }) => {
    await changePreferences(tx, body);
    return { user: await presentUser(tx, await loadMember(tx.db, tx.member.id)) };
  });
}
