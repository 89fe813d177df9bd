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

export function openKeys<P extends ProviderName>(config: Config, provider: P, sealed: string): KeysOf<P> {
  return KEYS[provider].parse(JSON.parse(unseal(config, sealed))) as KeysOf<P>;
}

/** The site's own keys, else the installation's. */
export async function keysOf<P extends ProviderName>(
  { db, config }: Services,
  siteId: number,
  provider: P,
): Promise<KeysOf<P> | undefined> {
  const [own] = await db
    .select()
    .from(providerKeys)
    .where(and(eq(providerKeys.siteId, siteId), eq(providerKeys.provider, provider)));
  return own?.sealed ? openKeys(config, provider, own.sealed) : defaultKeys(config, provider);
}
