import type { ProviderName } from '@kindling/shared/contract';
import { and, eq } from 'drizzle-orm';
import { z } from 'zod';
import type { Config } from '../base/config';
import { unseal } from '../base/sealed';
import type { Services } from '../base/services';
import { providerKeys } from './tables';

const shop = z.object({ shop_id: z.string(), signature_key: z.string() });

const KEYS = {
  verotel: shop.extend({ api_user: z.string().optional(), api_password: z.string().optional() }),
  yoursafe: shop,
  paypal: z.object({ client_id: z.string(), client_secret: z.string(), webhook_id: z.string() }),
} satisfies Record<ProviderName, z.ZodType>;

export type KeysOf<P extends ProviderName> = z.infer<(typeof KEYS)[P]>;

/** The keys of every site that has none of its own. */
export function defaultKeys<P extends ProviderName>(config: Config, provider: P): KeysOf<P> | undefined {
  const given = {
    verotel: {
      shop_id: config.VEROTEL_SHOP_ID,
      signature_key: config.VEROTEL_SIGNATURE_KEY,
      api_user: config.VEROTEL_API_USER,
      api_password: config.VEROTEL_API_PASSWORD,
    },
    yoursafe: { shop_id: config.YOURSAFE_SHOP_ID, signature_key: config.YOURSAFE_SIGNATURE_KEY },
    paypal: {
      client_id: config.PAYPAL_CLIENT_ID,
      client_secret: config.PAYPAL_CLIENT_SECRET,
      webhook_id: config.PAYPAL_WEBHOOK_ID,
    },
  };
  return KEYS[provider].safeParse(given[provider]).data as KeysOf<P> | undefined;
}

/** The site's row. It has no `keys` if they were removed, or sealed with another encryption key. */
export async function findOwnKeys<P extends ProviderName>(
  { db, config, log }: Services,
  siteId: number,
  provider: P,
): Promise<(typeof providerKeys.$inferSelect & { keys?: KeysOf<P> }) | undefined> {
  const [own] = await db
    .select()
    .from(providerKeys)
    .where(and(eq(providerKeys.siteId, siteId), eq(providerKeys.provider, provider)));
  if (!own?.sealed) return own;
  try {
    return { ...own, keys: KEYS[provider].parse(JSON.parse(unseal(config, own.sealed))) as KeysOf<P> };
  } catch (err) {
    log.error({ err, site: siteId, provider }, "A site's payment keys cannot be read.");
    return own;
  }
}

/** The site's own keys, else the installation's. Unreadable ones never send a site's money to another account. */
export async function keysOf<P extends ProviderName>(
  services: Services,
  siteId: number,
  provider: P,
): Promise<KeysOf<P> | undefined> {
  const own = await findOwnKeys(services, siteId, provider);
  return own?.sealed ? own.keys : defaultKeys(services.config, provider);
}

/** Who may speak for a site's orders: its own account, and the installation's, which it may have used before. */
export async function keysForNews<P extends ProviderName>(
  services: Services,
  siteId: number | undefined,
  provider: P,
): Promise<KeysOf<P>[]> {
  const own = siteId === undefined ? undefined : await findOwnKeys(services, siteId, provider);
  return [own?.keys, defaultKeys(services.config, provider)].filter((keys) => keys !== undefined);
}
