import { cataloguePath, languageIn, type Catalogue, type LoadableRelease } from '../manifest';

/** A release's messages in one language. No other language is ever downloaded. */
export async function loadCatalogue(
  release: LoadableRelease,
  language: string,
  base = release.base,
): Promise<Catalogue> {
  // A plain fetch, because only that is answered by the document's preload.
  const response = await fetch(base + cataloguePath(languageIn(release, language)));
  if (!response.ok) throw new Error(`The messages of ${release.name} answered ${response.status}.`);
  return (await response.json()) as Catalogue;
}
