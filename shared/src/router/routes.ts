import { useLocation } from 'react-router';
import {
  fillPath,
  findRoute,
  matchRoute,
  withQuery,
  type LoadableRelease,
  type PathParams,
  type RouteMatch,
} from '../manifest';

let releases: readonly LoadableRelease[] = [];

/** Called once, with the list that the server wrote into the page. */
export function setReleases(list: readonly LoadableRelease[]): void {
  releases = list;
}

export function getReleases(): readonly LoadableRelease[] {
  return releases;
}

/** Whether some package that this visitor runs has the route. */
export function hasRoute(name: string): boolean {
  return findRoute(releases, name) !== undefined;
}

/** The address of a route, by its name. A route that no live package has leads to the 404 page. */
export function pathTo(name: string, params?: PathParams, query?: PathParams): string {
  return withQuery(fillPath(findRoute(releases, name)?.path ?? `/not-found/${name}`, params), query);
}

/** The route of the current address, with its parameters and the release that owns it. */
export function useRoute(): RouteMatch<LoadableRelease> | undefined {
  return matchRoute(releases, useLocation().pathname);
}
