import { calls, type CallName, type StaffInvitation } from '@kindling/shared/contract';
import { arrayContains, ne } from 'drizzle-orm';
import { inTransaction, takeTurn } from '../base/database';
import type { Services } from '../base/services';
import type { StaffContext } from '../office/access';
import { recordAct } from '../office/audit';
import { staff } from '../office/tables';
import { createSite } from '../sites/office/create';
import { sites } from '../sites/tables';
import { inviteStaff } from '../staff/manage';
import { LOCAL_TOKEN_NAME } from '../tokens/local-token';
import { tokens } from '../tokens/tables';
import { createToken } from '../tokens/tokens';

export interface Existing {
  /** The first site's address, and the first owner's. */
  site: string | undefined;
  owner: string | undefined;
}

export interface FirstRecords {
  site: { origin: string; settings: Record<string, string | undefined> };
  owner: { email: string; name: string };
}

/** Each is there only if it was made now. */
export interface Made {
  site?: string;
  invitation?: StaffInvitation;
  token?: string;
}

export async function findExisting({ db }: Services): Promise<Existing> {
  const [site] = await db.select().from(sites).orderBy(sites.id).limit(1);
  const isOwner = arrayContains(staff.roles, ['owner']);
  const [owner] = await db.select().from(staff).where(isOwner).orderBy(staff.id).limit(1);
  return { site: site?.origin, owner: owner?.email };
}

/** Does what a call does, and leaves the same line in the audit log. */
async function act<T>(tx: Services, call: CallName, work: (ctx: StaffContext) => Promise<T>): Promise<T> {
  const ctx: StaffContext = {
    ...tx,
    actor: { id: null, name: 'kindling init', roles: ['owner'], siteIds: null },
    audit: {},
  };
  const result = await work(ctx);
  await recordAct(ctx, { action: calls[call].summary, call });
  return result;
}

/** Makes those of the first site, owner and token that are not there yet: all of them, or none. */
export function makeFirstRecords(services: Services, { site, owner }: FirstRecords): Promise<Made> {
  return inTransaction(services, async (tx) => {
    await takeTurn(tx.db, 'first records');
    const existing = await findExisting(tx);
    const made: Made = {};
    if (!existing.site) {
      const body = { ...site, aliases: [] };
      const setup = await act(tx, 'POST /api/admin/sites', (ctx) => createSite(ctx, body, tx.config.PORT));
      made.site = setup.origin;
    }
    if (!existing.owner) {
      made.invitation = await act(tx, 'POST /api/admin/staff', (ctx) =>
        inviteStaff(ctx, { ...owner, roles: ['owner'], sites: null }, { hostname: '' }),
      );
    }
    if ((await tx.db.$count(tokens, ne(tokens.name, LOCAL_TOKEN_NAME))) === 0) {
      made.token = (await createToken(tx, { name: 'owner', packages: null })).secret;
    }
    return made;
  });
}
