import type { SiteContext } from '../http/context';
import { referringNetwork } from './networks';
import { attributions } from './tables';

/** Attaches the visitor's first touch to the account that they have just made. */
export async function attribute(tx: SiteContext, accountId: number): Promise<void> {
  const { source } = tx.visitor;
  if (!source) return;
  const network = await referringNetwork(tx);
  await tx.db.insert(attributions).values({ accountId, networkId: network?.id ?? null, source });
}
