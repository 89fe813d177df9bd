import type { AnswerOf, PackageStatus, ReleaseEvent } from '@kindling/shared/contract';
import { kilobytes, minuteOf, table } from '../output';

type Slot = Pick<PackageStatus, 'live' | 'previous' | 'canary'>;

export function describeSlot({ live, canary }: Slot): string {
  const stable = live ? `${live} is live` : 'no release is live';
  return canary ? `${stable}, and ${canary.id} is the canary for ${canary.percent}% of visitors` : stable;
}

export function describePreview({ preview }: AnswerOf<'POST /api/admin/releases/{name}/previews'>): string {
  return preview
    ? `Preview, until ${minuteOf(preview.expires_at)}: ${preview.url}`
    : 'There is no site to preview it on.';
}

function rolesOf(slot: Slot, id: string): string[] {
  const roles = { live: slot.live, canary: slot.canary?.id, previous: slot.previous };
  return Object.entries(roles).flatMap(([role, holder]) => (holder === id ? [role] : []));
}

function shortCommit(commit: string | null): string | undefined {
  return commit?.replace(/^(\w{8})\w+/, '$1');
}

export function describePackage(name: string, status: PackageStatus): string {
  const head = [
    'RELEASE',
    'STATE',
    'SHARE',
    'LOADS',
    'ERRORS',
    'FAILED VISITORS',
    'JS',
    'PUBLISHED',
    'COMMIT',
    'AUTHOR',
  ];
  const rows = status.releases.map((release) => [
    release.id,
    rolesOf(status, release.id)[0],
    `${release.share}%`,
    release.loads,
    release.errors,
    `${release.failed_visitors} of ${release.visitors}`,
    kilobytes(release.brotli_bytes),
    minuteOf(release.published_at),
    shortCommit(release.commit),
    release.bundled ? 'bundled' : release.author,
  ]);
  const notes = [
    ...Object.entries(status.sites).map(([site, slot]) => `On ${site}, ${describeSlot(slot)}.`),
    ...status.releases.flatMap(({ id, last_error }) =>
      last_error ? [`Last error of ${id}: ${last_error}`] : [],
    ),
  ];
  return [name, ...[...table(head, rows).split('\n'), ...notes].map((line) => `  ${line}`)].join('\n');
}

export function describeHistory(events: ReleaseEvent[]): string {
  const rows = events.map(({ at, name, action, id, replaced, percent, site, actor, reason }) => [
    minuteOf(at),
    actor,
    percent ? `${action} ${percent}%` : action,
    name,
    id,
    replaced,
    site ?? 'all',
    reason,
  ]);
  return table(['WHEN', 'WHO', 'WHAT', 'PACKAGE', 'RELEASE', 'REPLACED', 'SITE', 'REASON'], rows);
}
