import type { Manifest, RouteDeclaration } from './manifest';
import { OFFICE_LOGIN_ROUTE } from './office';

export type PathParams = Record<string, string | number | undefined>;

export interface RouteMatch<Owner> {
  owner: Owner;
  route: RouteDeclaration;
  params: Record<string, string>;
}

const PARAMETER = /^\{(\w+)(\?)?\}$/;

function segmentsOf(path: string): string[] {
  return path.split('/').filter(Boolean);
}

function decoded(segment: string): string | undefined {
  try {
    return decodeURIComponent(segment);
  } catch {
    return undefined;
  }
}

function matchPath(pattern: string, pathname: string): Record<string, string> | undefined {
  const expected = segmentsOf(pattern);
  const given = segmentsOf(pathname).map(decoded);
  if (given.length > expected.length || given.includes(undefined)) return undefined;

  const params: Record<string, string> = {};
  for (const [index, segment] of expected.entries()) {
    const [, name, optional] = PARAMETER.exec(segment) ?? [];
    const value = given[index];
    if (value === undefined) return optional ? params : undefined;
    if (name) params[name] = value;
    else if (value !== segment) return undefined;
  }
  return params;
}

/** Sorts a fixed segment before a parameter, from left to right, and a shorter pattern before a longer. */
function specificity(pattern: string): string {
  return segmentsOf(pattern)
    .map((segment) => (PARAMETER.test(segment) ? '1' : '0'))
    .join('');
}

/** Finds the most specific route for a path. The server and the shell both decide by this. */
export function matchRoute<Owner extends { manifest: Manifest }>(
  owners: readonly Owner[],
  pathname: string,
): RouteMatch<Owner> | undefined {
  const matches = owners.flatMap((owner) =>
    owner.manifest.routes.flatMap((route) => {
      const params = matchPath(route.path, pathname);
      return params ? [{ owner, route, params }] : [];
    }),
  );
  // The first `localeCompare` of a page loads a collator, which takes a phone tens of milliseconds.
  const precedes = (a: RouteMatch<Owner>, b: RouteMatch<Owner>): boolean =>
    specificity(a.route.path) < specificity(b.route.path);
  return matches.find((match) => !matches.some((other) => precedes(other, match)));
}

export function fillPath(pattern: string, params: PathParams = {}): string {
  const segments = segmentsOf(pattern).flatMap((segment) => {
    const [, name, optional] = PARAMETER.exec(segment) ?? [];
    if (!name) return [segment];
    const value = params[name];
    if (value === undefined && !optional) throw new Error(`${pattern} needs a value for {${name}}.`);
    return value === undefined ? [] : [encodeURIComponent(value)];
  });
  return `/${segments.join('/')}`;
}

/** Adds a query in one fixed order and without empty values, so that equal calls have equal addresses. */
export function withQuery(path: string, query: PathParams = {}): string {
  const search = new URLSearchParams();
  for (const [name, value] of Object.entries(query)) {
    if (value !== undefined && value !== '') search.set(name, String(value));
  }
  search.sort();
  const text = search.toString();
  return text ? `${path}?${text}` : path;
}

/** Gives back a path on this site, and nothing for an address that a browser would take elsewhere. */
export function sameSitePath(address: string | null | undefined): string | undefined {
  if (!address || !/^\/(?!\/)[^\p{C}\s\\]*$/u.test(address)) return undefined;
  // A header cannot carry characters beyond ASCII.
  return address.replace(/[^!-~]+/g, encodeURIComponent);
}

const MEMBER_HOME_ROUTE = 'members';
export const LOGIN_ROUTE = 'login';

/** The shell's language chooser. With `?lang=`, the server answers it itself. */
export const LANGUAGE_PATH = '/lang-config';

export function findRoute(
  owners: readonly { manifest: Manifest }[],
  name: string,
): RouteDeclaration | undefined {
  return owners.flatMap((owner) => owner.manifest.routes).find((route) => route.name === name);
}

/** Where someone is sent who may not enter a route; nothing if they may. */
export function redirectFor(
  owners: readonly { manifest: Manifest }[],
  route: RouteDeclaration,
  /** In the back office, `loggedIn` is about the staff's login. */
  visit: { loggedIn: boolean; pathname: string; search: string },
): string | undefined {
  if ((route.access === 'members' || route.access === 'staff') && !visit.loggedIn) {
    const login = findRoute(owners, route.access === 'staff' ? OFFICE_LOGIN_ROUTE : LOGIN_ROUTE);
    return login && withQuery(fillPath(login.path), { next: visit.pathname + visit.search });
  }
  if (route.access === 'visitors' && visit.loggedIn) {
    const home = findRoute(owners, MEMBER_HOME_ROUTE);
    // The rest of the query goes along, since the shell acts on some of it on any page.
    const query = new URLSearchParams(visit.search);
    const next = sameSitePath(query.get('next'));
    query.delete('next');
    return next ?? (home && [fillPath(home.path), query.toString()].filter(Boolean).join('?'));
  }
  return undefined;
}
