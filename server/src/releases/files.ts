import type { ReleaseDescriptor } from '@kindling/shared/manifest';

type ReleaseName = Pick<ReleaseDescriptor, 'name' | 'id'>;

/** The folder of a release's files: in the file store, and as an address on every site. */
export function folderOf({ name, id }: ReleaseName): string {
  return `releases/${name}/${id}`;
}

export function baseOf(release: ReleaseName): string {
  return `/${folderOf(release)}/`;
}
