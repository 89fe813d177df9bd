import { DEFAULT_LANGUAGE } from '../rules/languages';
import type { Manifest } from './manifest';

export const SHELL = 'shell';
export const DESCRIPTOR_FILE = 'release.json';

/** Messages by id, parsed at build time so that browsers need no ICU parser. */
export type Catalogue = Record<string, unknown[]>;

/** What a release needs of the shell, or what a shell provides. */
export interface Surface {
  /** Library versions by name: ranges when needed, exact when provided. */
  libraries: Record<string, string>;
  /** Export names by subpath of `@kindling/shared`. */
  exports: Record<string, string[]>;
}

/** `release.json`: what the build writes beside a package's files. */
export interface ReleaseDescriptor {
  format: 1;
  name: string;
  /** A hash of the build's inputs. */
  id: string;
  /** The script that starts the shell, or a remote's federation entry. */
  entry: string;
  /** The global under which a remote's entry registers itself. */
  container: string;
  /** What the entry will ask for at once. */
  preload: string[];
  /** The shell's style sheet, which the server writes into each document. */
  styles?: string;
  /** A self-contained CommonJS bundle that exports `render()`. It is never served. */
  renderer?: string;
  languages: string[];
  /** The messages that the manifest names, by language. */
  labels: Record<string, Catalogue>;
  manifest: Manifest;
  needs: Surface & { calls: string[] };
  provides?: Surface;
  files: Record<string, { size: number; brotli?: number; integrity: string }>;
}

export function cataloguePath(language: string): string {
  return `lang/${language}.json`;
}

/** The wanted language if the release has it, else the fallback. */
export function languageIn(release: { languages: string[] }, wanted: string): string {
  return release.languages.includes(wanted) ? wanted : DEFAULT_LANGUAGE;
}
