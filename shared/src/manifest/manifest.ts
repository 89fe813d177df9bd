import type { Permit } from '../rules';

/** An icon as data, in the form that the `lucide` package exports. */
export type IconData = readonly (readonly [
  tag: string,
  attributes: Record<string, string | number | undefined>,
])[];

export type RouteTrait =
  /** The time bonus is offered here. */
  | 'members-area'
  /** The installed app, which has no browser buttons, gets a Back button here. */
  | 'back-button'
  /** The entry warning shows here, although the layout goes without it. */
  | 'entry-warning'
  /** On a phone, the page has its own bar at the bottom in place of the dock. */
  | 'action-bar'
  /** On a phone, the page leads through steps, and no dock lies over their buttons. */
  | 'no-dock'
  /** On a phone, the page has its own header in place of the top bar. */
  | 'own-header'
  /** The release's `render()` writes the page on the server. */
  | 'server-rendered'
  /** Search engines may list the page. */
  | 'indexable';

export type ShellAlert = 'activation' | 'photo' | 'push' | 'notifications-disabled' | 'entry-warning';

export interface RouteDeclaration {
  /** What others link to. Names are unique across all packages. */
  readonly name: string;
  /** Such as `/credits/{id}/{paymentmethod?}`. */
  readonly path: string;
  /** Members' pages know nothing of the `office` routes, nor those of theirs: link across with a plain `<a>`. */
  readonly layout: 'default' | 'chat' | 'lander' | 'empty' | 'office';
  /** Visitors are sent from a member's page to the login; members from a visitor's page to their home. */
  readonly access: 'anyone' | 'members' | 'visitors' | 'staff';
  /** Which of the staff are offered the page. The server checks each call for itself. */
  readonly permit?: Permit;
  /** The id of the message that names the page in the browser's tab; in the back office, the name itself. */
  readonly title?: string;
  /** The route of the navigation item that is marked while this page is open, if not its own. */
  readonly section?: string;
  /**
   * GET calls that the server answers inside the page's HTML. A `{name}` is filled from the route's
   * parameters, else from the page's query; a query parameter that stays empty is left out.
   */
  readonly data?: readonly string[];
  readonly traits?: readonly RouteTrait[];
  /** The shell's alerts that this page makes needless. */
  readonly hiddenAlerts?: readonly ShellAlert[];
}

export interface NavigationItem {
  /** `main` is the top bar or the dock; `wallet` is the pill beside the account menu. */
  readonly place: 'main' | 'wallet' | 'account' | 'footer' | 'office';
  readonly route: string;
  /** The heading that it stands under in the back office. */
  readonly group?: string;
  /** A message id; in the back office, the English words. */
  readonly label: string;
  /** The message id of the label in the dock, where room is short. */
  readonly shortLabel?: string;
  readonly icon?: IconData;
  /** Lower comes first. */
  readonly order: number;
  readonly badge?: 'unread-messages' | 'new-likes' | 'credits';
  readonly audience?: 'free' | 'premium';
}

/** A piece of a remote that the shell shows in its modal. */
export interface ParcelDeclaration {
  readonly name: string;
  /** The id of the message that names the modal. */
  readonly title: string;
  readonly tone?: 'plum';
  /** Neither the backdrop nor Escape closes it, until it calls `session.modals.finish()`. */
  readonly persistent?: boolean;
}

/** What a marketer can fill in on a template. The server checks landers by the live release's list. */
export interface LanderTemplate {
  readonly name: string;
  /** Its name and its idea, in English for the studio. */
  readonly label: string;
  readonly about: string;
  /** By field: what the studio calls it, its greatest length, and the id of the message that is its default. */
  readonly texts: Record<string, { label: string; max: number; message: string }>;
  /** How many pictures it can show. */
  readonly pictures: number;
  readonly video: boolean;
  /** Its own colours, each `like` one of the site's palette by name, or a hex code. */
  readonly background?: { readonly like: string };
  readonly accent?: { readonly like: string };
  /** Further GET calls whose answers the server's page needs. */
  readonly data?: readonly string[];
}

/** Everything that the server and the shell know about a package without running it. */
export interface Manifest {
  readonly routes: readonly RouteDeclaration[];
  readonly navigation?: readonly NavigationItem[];
  readonly parcels?: readonly ParcelDeclaration[];
  readonly templates?: readonly LanderTemplate[];
}

export function defineManifest<const M extends Manifest>(manifest: M): M {
  return manifest;
}
