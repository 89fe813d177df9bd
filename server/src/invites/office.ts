import type { InviteEntry } from '@kindling/shared/contract';
import { sql } from 'drizzle-orm';
import { only } from '../base/database';
import { requireSound } from '../base/refusal';
import type { Api } from '../http/api';
import type { SiteServices } from '../http/context';
import { pageOf } from '../office/in-memory';
import { sites } from '../sites/tables';
import { createInvite, listInvites, revokeInvite, stateOf, type Invite } from './invites';

function present(ctx: SiteServices, invite: Invite): InviteEntry {
  const { id, code, link, note, uses, maxUses, expiresAt, createdAt } = invite;
  const timeZone = ctx.site.settings.time_zone;
  return {
    ...{ id, code, link, note, uses },
    state: stateOf(ctx, invite),
    max_uses: maxUses,
    last_day: expiresAt && new Date(expiresAt.getTime() - 1).toLocaleDateString('sv', { timeZone }),
    created_at: createdAt.toISOString(),
  };
}

async function endOf({ db, site }: SiteServices, day: string): Promise<Date> {
  const end = sql`(${day}::date + 1)::timestamp at time zone ${site.settings.time_zone}`.mapWith(
    sites.createdAt,
  );
  return only(await db.select({ end }).from(sites).limit(1)).end;
}

export function inviteOfficeRoutes(api: Api): void {
  api.office('GET /api/admin/sites/{site}/invites', ['owner'], async (ctx, { query }) => {
    const all = (await listInvites(ctx)).map((invite) => present(ctx, invite));
    const inState = all.filter(({ state }) => state === (query.state ?? state));
    return pageOf(inState, query, ({ code, note }) => [code, note]);
  });

  api.office('POST /api/admin/sites/{site}/invites', ['owner'], {
    secret: true,
    async handle(tx, { body: { code, note, max_uses, last_day } }) {
      const expiresAt = last_day === null ? null : await endOf(tx, last_day);
      requireSound({ last_day: expiresAt !== null && expiresAt <= tx.clock.now() && 'This day has passed.' });
      const invite = await createInvite(tx, { code: code || undefined, note, maxUses: max_uses, expiresAt });
      tx.audit.details = `Invite ${invite.id}, for ${max_uses ?? 'any number'}.`;
      return present(tx, invite);
    },
  });

  api.office('DELETE /api/admin/sites/{site}/invites/{id}', ['owner'], async (tx, { params }) => {
    await revokeInvite(tx, params.id);
    tx.audit.details = `Invite ${params.id}.`;
  });
}
