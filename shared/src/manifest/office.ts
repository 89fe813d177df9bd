import type { Role } from '../rules';
import type { Manifest, RouteDeclaration } from './manifest';

export const OFFICE_PATH = '/admin';
export const OFFICE_LOGIN_ROUTE = 'admin-login';

export interface OfficeSite {
  id: number;
  name: string;
  domain: string;
  origin: string;
  time_zone: string;
}

/** Who is in the back office, and the site that they work on. Changing either loads the page anew. */
export interface Office {
  staff: { id: number; name: string; email: string; roles: Role[]; everywhere: boolean };
  site: OfficeSite;
  sites: OfficeSite[];
}

/** The part of a manifest that is for the back office, or else the part that is for members. */
export function sideOf(manifest: Manifest, office: boolean): Manifest {
  return {
    routes: manifest.routes.filter(({ layout }) => (layout === 'office') === office),
    navigation: manifest.navigation?.filter(({ place }) => (place === 'office') === office),
    parcels: office ? undefined : manifest.parcels,
  };
}

type OfficeRoute = Omit<RouteDeclaration, 'layout' | 'access'> & Required<Pick<RouteDeclaration, 'permit'>>;

export function officeRoute<const R extends OfficeRoute>(
  route: R,
): R & { layout: 'office'; access: 'staff' } {
  return { ...route, layout: 'office', access: 'staff' };
}
