import type { Gif, GifProvider } from '@kindling/shared/contract';
import { useIntl } from '@kindling/shared/i18n';
import { useEffect, useState } from 'react';

const PAUSE_MS = 350;
const DEADLINE_MS = 10_000;
const RESULTS = 24;

interface Found {
  id: string;
  title: string;
  images: { fixed_height: { url: string; webp?: string; width: string; height: string } };
}

async function search({ url, key, rating }: GifProvider, q: string, locale: string): Promise<Gif[]> {
  const lang = locale.slice(0, 2).replace('nb', 'no');
  const query = new URLSearchParams({ api_key: key, q, rating, lang, limit: String(RESULTS) });
  const response = await fetch(`${url}/search?${query.toString()}`, {
    signal: AbortSignal.timeout(DEADLINE_MS),
  });
  if (!response.ok) throw new Error(`The GIF provider answered ${response.status}.`);
  const { data } = (await response.json()) as { data: Found[] };
  return data.map(({ id, title, images: { fixed_height: image } }) => ({
    id,
    title,
    url: image.webp ?? image.url,
    width: Number(image.width),
    height: Number(image.height),
  }));
}

/** The provider hears of the member only once they search. Undefined until there is an outcome. */
export function useGifSearch(provider: GifProvider | null, words: string): Gif[] | 'failed' | undefined {
  const { locale } = useIntl();
  const [outcome, setOutcome] = useState<{ words: string; found: Gif[] | 'failed' }>();

  useEffect(() => {
    if (!provider || !words) return undefined;
    let wanted = true;
    const timer = setTimeout(() => {
      void search(provider, words, locale)
        .catch(() => 'failed' as const)
        .then((found) => wanted && setOutcome({ words, found }));
    }, PAUSE_MS);
    return () => {
      wanted = false;
      clearTimeout(timer);
    };
  }, [provider, words, locale]);

  return outcome?.words === words ? outcome.found : undefined;
}
