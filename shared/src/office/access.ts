import { getReleases } from '@kindling/shared/router';
import { session } from '@kindling/shared/session';
import { findRoute, type NavigationItem, type Office } from '../manifest';
import { isPermitted } from '../rules/roles';

/** For a page whose route is for staff, which never opens without a login. */
export function office(): Office {
  if (!session.office) throw new Error('No one is logged in to the back office.');
  return session.office;
}

/** The `params` of a call about the site that is being worked on. */
export function onSite<More extends object>(more?: More): More & { site: number } {
  return { ...(more as More), site: office().site.id };
}

/** Whether a live package has the route, and this person's role may open it. */
export function mayOpen(name: string): boolean {
  const route = findRoute(getReleases(), name);
  return route !== undefined && (!route.permit || isPermitted(office().staff, route.permit));
}

/** The pages that all packages offer this person, in order. */
export function officeNavigation(): NavigationItem[] {
  return getReleases()
    .flatMap(({ manifest }) => manifest.navigation ?? [])
    .filter(({ place, route }) => place === 'office' && mayOpen(route))
    .sort((a, b) => a.order - b.order);
}
