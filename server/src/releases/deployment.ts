/** How far back rollbacks can go. */
const MAX_EARLIER = 5;

export interface Slot {
  live?: string | undefined;
  /** What was live before, the latest first. A release that was rolled back is not among them. */
  earlier: string[];
  canary?: { id: string; percent: number } | undefined;
}

/** Who gets which release of one package. */
export interface Deployment {
  all: Slot;
  /** By domain. A site's slot without a live release of its own follows `all` in that. */
  sites: Record<string, Slot>;
  /** The release that came with the server when it last started. */
  bundled?: string | undefined;
}

export const UNDEPLOYED: Deployment = { all: { earlier: [] }, sites: {} };

/** What was set for a site itself, or for all sites. */
export function ownSlot({ all, sites }: Deployment, site?: string): Slot {
  if (site === undefined) return all;
  return (Object.hasOwn(sites, site) ? sites[site] : undefined) ?? { earlier: [] };
}

/** What holds on a site, once what it does not set itself is filled in. */
export function slotOn(deployment: Deployment, site?: string): Slot {
  const { all } = deployment;
  const own = ownSlot(deployment, site);
  if (own === all || own.live === undefined) return { ...all, canary: own.canary ?? all.canary };
  const earlier = [...own.earlier, all.live, ...all.earlier].filter((id) => id !== undefined);
  return { ...own, earlier: earlier.filter((id) => id !== own.live) };
}

function withSlot(deployment: Deployment, site: string | undefined, slot: Slot): Deployment {
  if (site === undefined) return { ...deployment, all: slot };
  const sites = Object.entries({ ...deployment.sites, [site]: slot });
  return { ...deployment, sites: Object.fromEntries(sites.filter(([, { live, canary }]) => live ?? canary)) };
}

/** A running canary stays if it is another release. */
export function withLive(deployment: Deployment, id: string, site?: string): Deployment {
  const { live, earlier, canary } = ownSlot(deployment, site);
  const before = [live, ...earlier].filter((other) => other !== undefined).filter((other) => other !== id);
  return withSlot(deployment, site, {
    live: id,
    earlier: before.slice(0, MAX_EARLIER),
    canary: canary?.id === id ? undefined : canary,
  });
}

export function withCanary(deployment: Deployment, canary: Slot['canary'], site?: string): Deployment {
  return withSlot(deployment, site, { ...ownSlot(deployment, site), canary });
}

/** Afterwards every visitor that it is meant for gets the release: canaries and, for all sites, exceptions end. */
export function promoted(deployment: Deployment, id: string, site?: string): Deployment {
  const plain = withCanary(site === undefined ? { ...deployment, sites: {} } : deployment, undefined, site);
  return withLive(plain, id, site);
}

/** The canaries of one site, or else those of all sites and of each. */
export function canariesOf(
  deployment: Deployment,
  site?: string,
): { id: string; site: string | undefined }[] {
  const scopes = site === undefined ? [undefined, ...Object.keys(deployment.sites)] : [site];
  return scopes.flatMap((scope) => {
    const { canary } = ownSlot(deployment, scope);
    return canary ? [{ id: canary.id, site: scope }] : [];
  });
}

export function withoutCanaries(
  deployment: Deployment,
  canaries: { site: string | undefined }[],
): Deployment {
  return canaries.reduce((next, { site }) => withCanary(next, undefined, site), deployment);
}

/** Without an earlier release, a site follows the others again, and a package goes offline. */
export function rolledBack(deployment: Deployment, site?: string): Deployment {
  const canaries = canariesOf(deployment, site);
  if (canaries.length > 0) return withoutCanaries(deployment, canaries);
  const { earlier } = ownSlot(deployment, site);
  return withSlot(deployment, site, { live: earlier[0], earlier: earlier.slice(1) });
}

/** The releases that visitors can get from a slot. */
export function servedBy({ live, canary }: Slot): string[] {
  return [live, canary?.id].filter((id) => id !== undefined);
}

export function slotsOf({ all, sites }: Deployment): Slot[] {
  return [all, ...Object.values(sites)];
}
