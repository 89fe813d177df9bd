import type { CompanyInfo, DiscountCode, Settings, User } from '../contract';
import type { Language } from '../rules';
import type { Manifest } from './manifest';
import type { Office } from './office';
import type { Catalogue } from './release';

export const BOOT_ELEMENT_ID = 'boot';
export const ROOT_ELEMENT_ID = 'root';
export const PRERENDERED_ELEMENT_ID = 'prerendered';

/** What the shell tells the document, on `window`. A failure carries its error as `detail`. */
export const SHELL_STARTED_EVENT = 'kindling:shell-started';
export const SHELL_FAILED_EVENT = 'kindling:shell-failed';

/** A release as a browser needs to know it. */
export interface LoadableRelease {
  name: string;
  id: string;
  /** The address of its folder, with a closing slash. */
  base: string;
  container: string;
  entry: string;
  integrity: string;
  preload: string[];
  languages: string[];
  manifest: Manifest;
  /** What to load if this release fails. */
  fallback?: LoadableRelease;
}

/** What the server writes into every document, so that the page starts without another round trip. */
export interface Boot {
  settings: Settings;
  company: CompanyInfo;
  language: Language;
  user: User | null;
  /** Set on a page of the back office, once someone has logged in to it. */
  office?: Office;
  unread: { messages: number; likes: number };
  /** The member's running offers. */
  offers: DiscountCode[];
  /** The visitor's release of the shell and of each remote. */
  releases: LoadableRelease[];
  /** The messages that the manifests name. */
  labels: Catalogue;
  /** The answers to the route's first data calls, by address. */
  data: Record<string, unknown>;
  /** How long a remote may take to load, in milliseconds. */
  loadDeadline: number;
}

/** What a release's `render()` is given on the server. */
export interface RenderRequest {
  /** The path and query of the page. */
  url: string;
  nonce: string;
  /** The address of the release's folder, with a closing slash. */
  base: string;
  boot: Boot;
  messages: Catalogue;
}
