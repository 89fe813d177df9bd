import type { ReleaseDescriptor } from '@kindling/shared/manifest';
import { Html } from '../base/html';
import { gifSources } from '../gifs/giphy';
import type { SiteServices } from '../http/context';
import { baseOf } from '../releases/files';
import type { ReleaseTexts } from './release-texts';

/** A shell's style sheet, in the site's colours. */
export async function themeStyles(
  { config, site }: SiteServices,
  texts: ReleaseTexts,
  shell: ReleaseDescriptor,
): Promise<Html> {
  // The colours are validated as hex codes, and the shell's styles are trusted as its scripts are.
  const styles = shell.styles ? await texts.read(shell, shell.styles) : '';
  const colours = Object.entries(site.settings.colors).map(([name, colour]) => `--brand-${name}:${colour}`);
  return new Html(
    `${styles.replaceAll('url("./', `url("${baseOf(config, shell)}`)}:root{${colours.join(';')}}`,
  );
}

/** Where a page's pictures, fonts and translations come from, beside the site itself. */
export function sourcesOf({ config, site }: SiteServices): string[] {
  return [site.settings.cdn_prefix, config.RELEASE_CDN_URL ?? '', ...gifSources(config)];
}
