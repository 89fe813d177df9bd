import { calls, SERVER_PATHS } from '@kindling/shared/contract';
import { SHELL, type ReleaseDescriptor } from '@kindling/shared/manifest';
import semver from 'semver';

function nameOf({ name, id }: ReleaseDescriptor): string {
  return `${name} ${id}`;
}

/** What keeps a release from running on this server. */
export function againstServer(release: ReleaseDescriptor): string[] {
  const missing = release.needs.calls.filter((call) => !Object.hasOwn(calls, call));
  const taken = release.manifest.routes.filter(({ path }) => SERVER_PATHS.includes(path.split('/')[1] ?? ''));
  return [
    ...missing.map((call) => `${nameOf(release)} needs the call ${call}, which this server lacks.`),
    ...taken.map(({ path }) => `${nameOf(release)} claims the route ${path}, which belongs to the server.`),
  ];
}

function againstShell(remote: ReleaseDescriptor, shell: ReleaseDescriptor): string[] {
  const { libraries = {}, exports = {} } = shell.provides ?? {};
  const versions = Object.entries(remote.needs.libraries)
    .filter(([library, range]) => !semver.satisfies(libraries[library] ?? '', range))
    .map(
      ([library, range]) => `${library} ${range}, but ${nameOf(shell)} has ${libraries[library] ?? 'none'}`,
    );
  const names = Object.entries(remote.needs.exports).flatMap(([subpath, needed]) =>
    needed
      .filter((name) => !exports[subpath]?.includes(name))
      .map((name) => `the export ${name} of @kindling/shared/${subpath}, which ${nameOf(shell)} lacks`),
  );
  return [...versions, ...names].map((need) => `${nameOf(remote)} needs ${need}.`);
}

/** The forms that a pattern's addresses take: one, and one more for each optional parameter. */
function shapesOf(pattern: string): string[] {
  const segments = pattern.split('/').filter(Boolean);
  const lengths = [...segments.keys()].filter((index) => segments[index]?.endsWith('?}'));
  const shape = segments.map((segment) => (segment.startsWith('{') ? '*' : segment));
  return [...lengths, segments.length].map((length) => `/${shape.slice(0, length).join('/')}`);
}

/** What only one package can have, each with the words for it. */
function claimsOf({ manifest }: ReleaseDescriptor): Map<string, string> {
  return new Map([
    ...manifest.routes.flatMap(({ name, path }): [string, string][] => [
      ...shapesOf(path).map((shape): [string, string] => [shape, `the route ${path}`]),
      [`route ${name}`, `the route name "${name}"`],
    ]),
    ...(manifest.parcels ?? []).map(({ name }): [string, string] => [
      `parcel ${name}`,
      `the parcel "${name}"`,
    ]),
  ]);
}

/** What keeps releases of two packages from running on one page. The order of the two does not matter. */
export function between(one: ReleaseDescriptor, other: ReleaseDescriptor): string[] {
  const [a, b] = one.name < other.name ? [one, other] : [other, one];
  const theirs = claimsOf(b);
  const contested = [...claimsOf(a)].filter(([claim]) => theirs.has(claim));
  return [
    ...(a.name === SHELL ? againstShell(b, a) : []),
    ...(b.name === SHELL ? againstShell(a, b) : []),
    ...contested.map(([, words]) => `${nameOf(a)} and ${nameOf(b)} both claim ${words}.`),
  ];
}
