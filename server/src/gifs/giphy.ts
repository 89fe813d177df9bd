import type { Gif, GifProvider } from '@kindling/shared/contract';
import { z } from 'zod';
import { SECOND } from '../base/clock';
import type { Config } from '../base/config';
import { Refusal } from '../base/refusal';
import type { Services } from '../base/services';

const DEADLINE = 5 * SECOND;
const MEDIA_DOMAIN = '.giphy.com';
const HIGHEST_RATING = 'pg';
const ALLOWED_RATINGS = ['y', 'g', HIGHEST_RATING];

const pixels = z.coerce.number().int().positive();
const answer = z.object({
  data: z.object({
    title: z.string().default(''),
    rating: z.string(),
    images: z.object({
      fixed_height: z.object({ url: z.url(), webp: z.url().optional(), width: pixels, height: pixels }),
    }),
  }),
});

/** GIPHY wants searches and pictures to go straight to the browser, so its key is a public one. */
export function gifProvider({ GIPHY_API_KEY, GIPHY_URL }: Config): GifProvider | null {
  if (!GIPHY_API_KEY) return null;
  return { url: new URL('/v1/gifs', GIPHY_URL).href, key: GIPHY_API_KEY, rating: HIGHEST_RATING };
}

/** What the content security policy must allow for that. */
export function gifSources(config: Config): string[] {
  return gifProvider(config) ? [config.GIPHY_URL, `https://*${MEDIA_DOMAIN}`] : [];
}

function isProviders(address: string, { GIPHY_URL }: Config): boolean {
  const { origin, protocol, hostname } = new URL(address);
  return origin === new URL(GIPHY_URL).origin || (protocol === 'https:' && hostname.endsWith(MEDIA_DOMAIN));
}

async function ask({ log }: Services, { url, key }: GifProvider, id: string): Promise<unknown> {
  try {
    const response = await fetch(`${url}/${id}?api_key=${encodeURIComponent(key)}`, {
      signal: AbortSignal.timeout(DEADLINE),
      redirect: 'error',
    });
    if (response.status === 400 || response.status === 404) return undefined;
    if (!response.ok) throw new Error(`GIPHY answered ${response.status}.`);
    return await response.json();
  } catch (error) {
    log.warn({ err: error }, 'A GIF could not be looked up.');
    throw new Refusal(424, 'gif_provider_down');
  }
}

/** The sender names only an id: the address and the rating are the provider's word. */
export async function findProvidedGif(ctx: Services, id: string): Promise<Gif | undefined> {
  const provider = gifProvider(ctx.config);
  if (!provider || !/^[a-z\d]{1,64}$/i.test(id)) return undefined;

  const found = answer.safeParse(await ask(ctx, provider, id)).data?.data;
  if (!found || !ALLOWED_RATINGS.includes(found.rating)) return undefined;
  const { url: plain, webp: url = plain, width, height } = found.images.fixed_height;
  return isProviders(url, ctx.config) ? { id, title: found.title, url, width, height } : undefined;
}
