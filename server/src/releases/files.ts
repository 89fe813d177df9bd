import type { ReleaseDescriptor } from '@kindling/shared/manifest';
import type { Config } from '../base/config';
import type { Services } from '../base/services';
import { releases } from './tables';

type ReleaseName = Pick<ReleaseDescriptor, 'name' | 'id'>;

export interface Build {
  descriptor: ReleaseDescriptor;
  files: Map<string, Buffer>;
}

/** The folder of a release's files: in the file store, and as a path on every host. */
export function folderOf({ name, id }: ReleaseName): string {
  return `releases/${name}/${id}`;
}

/** Where browsers load a release from. A CDN pulls the same paths from this server. */
export function baseOf({ RELEASE_CDN_URL = '' }: Config, release: ReleaseName): string {
  return `${RELEASE_CDN_URL.replace(/\/+$/, '')}/${folderOf(release)}/`;
}

export function storedPathsOf({ files }: ReleaseDescriptor): string[] {
  return Object.entries(files).flatMap(([path, { brotli }]) => (brotli ? [path, `${path}.br`] : [path]));
}

type Origin = Pick<typeof releases.$inferInsert, 'bundled' | 'commit' | 'author' | 'publisherEmail'>;

/** The row comes last: until it is committed, the files belong to no release. */
export async function storeRelease(
  { db, storage, clock }: Services,
  { descriptor, files }: Build,
  origin: Origin,
): Promise<void> {
  const { name, id } = descriptor;
  await storage.remove(folderOf(descriptor));
  for (const [path, content] of files) await storage.put(`${folderOf(descriptor)}/${path}`, content);
  await db
    .insert(releases)
    .values({ ...origin, name, id, descriptor, createdAt: clock.now(), wantedAt: clock.now() });
}
