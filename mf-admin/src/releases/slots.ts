import type { DeployedPackage } from '@kindling/shared/contract';
import { formatCount, formatShare } from '@kindling/shared/office';

export type Release = DeployedPackage['releases'][number];
export type Slot = Pick<DeployedPackage, 'live' | 'previous' | 'canary'>;

/** What holds on a site; the empty domain is every site. */
export function slotOn(deployed: DeployedPackage, domain: string): Slot {
  return deployed.sites[domain] ?? deployed;
}

export function errorRate(release: Release | undefined): string {
  if (!release?.visitors) return 'No visitors';
  const { failed_visitors, visitors } = release;
  return `${formatShare(failed_visitors / visitors)} (${formatCount(failed_visitors)} of ${formatCount(visitors)})`;
}

/** What a rollback will do. */
export function rollbackEffect(deployed: DeployedPackage, domain: string): string {
  const slot = slotOn(deployed, domain);
  const slots = domain ? [slot] : [slot, ...Object.values(deployed.sites)];
  const canaries = [...new Set(slots.flatMap(({ canary }) => canary?.id ?? []))];
  if (canaries.length > 0)
    return `The canary ${canaries.join(' and ')} ends, and its visitors get the live release.`;
  if (!slot.live) return 'Nothing is live here.';

  const kept = domain ? [] : Object.keys(deployed.sites);
  const exception = kept.length > 0 ? ` This leaves ${kept.join(', ')} as it is.` : '';
  if (slot.previous) return `Visitors get ${slot.previous} in place of ${slot.live}.${exception}`;
  return `Nothing was live before ${slot.live}. A package that a team added goes offline; one that came with the server stays.`;
}
