import { i18n } from '@kindling/shared/i18n';
import { cataloguePath, languageIn, type Catalogue, type LoadableRelease } from '@kindling/shared/manifest';

/** A release's messages in the current language. */
export async function loadCatalogue(release: LoadableRelease, base = release.base): Promise<Catalogue> {
  // A plain fetch, because only that is answered by the document's preload.
  const response = await fetch(base + cataloguePath(languageIn(release, i18n.language)));
  if (!response.ok) throw new Error(`The messages of ${release.name} answered ${response.status}.`);
  return (await response.json()) as Catalogue;
}
