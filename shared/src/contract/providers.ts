import { z } from 'zod';
import { timestamp, type Calls } from './call';
import { onSite, version } from './office';
import { providerName } from './payments';

const providerSetUp = z.object({
  provider: providerName,
  source: z
    .enum(['site', 'installation', 'none', 'unreadable'])
    .describe("Whose keys apply. The site's are unreadable if the encryption key has changed."),
  account_ending: z
    .string()
    .nullable()
    .describe('The end of the shop or client ID. No key is ever sent back.'),
  pays_refunds: z.boolean(),
  hook_url: z.string().describe('Where the provider must send its news.'),
  version: z.number(),
  changed_at: timestamp.nullable(),
});
export type ProviderSetUp = z.infer<typeof providerSetUp>;

const params = onSite.extend({ provider: providerName });
const key = z.string().trim().max(200).optional();

export const providerCalls = {
  'GET /api/admin/sites/{site}/payment-providers': {
    summary: 'See how the payment providers are set up',
    params: onSite,
    response: z.object({ providers: z.array(providerSetUp) }),
  },
  'PUT /api/admin/sites/{site}/payment-providers/{provider}': {
    summary: "Set a payment provider's keys",
    params,
    body: z
      .object({
        version,
        shop_id: key,
        signature_key: key,
        api_user: key,
        api_password: key,
        client_id: key,
        client_secret: key,
        webhook_id: key,
      })
      .describe('A key that is left out stays as it is, unless the shop or client ID changes.'),
    response: providerSetUp,
  },
  'DELETE /api/admin/sites/{site}/payment-providers/{provider}': {
    summary: "Remove a payment provider's keys",
    params,
    body: z.object({ version }),
    response: providerSetUp,
  },
  'POST /api/admin/sites/{site}/payment-providers/{provider}/trials': {
    summary: "Try a payment provider's keys",
    params,
  },
} satisfies Calls;
