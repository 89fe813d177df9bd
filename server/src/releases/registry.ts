import type { ReleaseDescriptor } from '@kindling/shared/manifest';
import { and, eq } from 'drizzle-orm';
import { cachedUntil } from '../base/database';
import type { Services } from '../base/services';
import { deployments, releases } from './tables';

export const RELEASES_CHANGED = 'kindling_releases';

/** Gives the function that lists the live releases, with no query per request. */
export function watchReleases({ database, db }: Services): Promise<() => Promise<ReleaseDescriptor[]>> {
  return cachedUntil(database, RELEASES_CHANGED, async () => {
    const rows = await db
      .select({ descriptor: releases.descriptor })
      .from(deployments)
      .innerJoin(releases, and(eq(releases.name, deployments.name), eq(releases.id, deployments.liveId)));
    return rows.map((row) => row.descriptor);
  });
}
