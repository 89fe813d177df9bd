import type { NetworkSettings } from '@kindling/shared/contract';
import { POSTBACK_EVENTS } from '@kindling/shared/rules';
import { eq } from 'drizzle-orm';
import { only, takeTurn } from '../base/database';
import type { Api } from '../http/api';
import { describeChanges } from '../office/changes';
import { nextVersion } from '../office/versions';
import { issuePartnerKey, revokePartnerKey } from '../partners/keys';
import type { Network } from '../tracking/networks';
import { networks } from '../tracking/tables';
import { checkCode, listNetworks, requireNetwork, soundSettings } from './networks';

/** A postback's address can hold the network's secret, so only its event is named. */
function describe(before: Network, { postbacks, ...rest }: NetworkSettings): string {
  const changed = POSTBACK_EVENTS.filter((event) => postbacks[event] !== before.postbacks[event]);
  const others = describeChanges<Omit<NetworkSettings, 'postbacks'>>(before, rest);
  if (changed.length === 0) return others;
  return `Postbacks for ${changed.join(', ')}. Apart from those: ${others}`;
}

export function networkRoutes(api: Api): void {
  api.office('GET /api/admin/sites/{site}/networks', ['marketing'], async (ctx) => ({
    networks: await listNetworks(ctx),
  }));

  api.office('POST /api/admin/sites/{site}/networks', ['marketing'], async (tx, { body }) => {
    const { code } = body;
    await takeTurn(tx.db, `networks ${tx.site.id}`);
    const settings = soundSettings(tx, body, { code: await checkCode(tx, code) });
    const draft = { ...settings, code, siteId: tx.site.id, createdAt: tx.clock.now() };
    tx.audit.details = `Network ${code}.`;
    return only(await tx.db.insert(networks).values(draft).returning({ id: networks.id }));
  });

  api.office('PUT /api/admin/sites/{site}/networks/{id}', ['marketing'], async (tx, { params, body }) => {
    const network = await requireNetwork(tx, params.id);
    const version = nextVersion(network, body);
    const settings = soundSettings(tx, body);
    await tx.db
      .update(networks)
      .set({ ...settings, version })
      .where(eq(networks.id, network.id));
    tx.audit.details = `Network ${network.code}. ${describe(network, settings)}`;
  });

  api.office('POST /api/admin/sites/{site}/networks/{id}/key', ['marketing'], {
    secret: true,
    async handle(tx, { params }) {
      const network = await requireNetwork(tx, params.id);
      tx.audit.details = `Network ${network.code}.`;
      return { key: await issuePartnerKey(tx, network) };
    },
  });

  api.office('DELETE /api/admin/sites/{site}/networks/{id}/key', ['marketing'], async (tx, { params }) => {
    const network = await requireNetwork(tx, params.id);
    await revokePartnerKey(tx, network);
    tx.audit.details = `Network ${network.code}.`;
  });
}
