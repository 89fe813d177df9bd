import {
  providerName,
  type ParsedInputOf,
  type PaymentMethod,
  type ProviderName,
  type ProviderSetUp,
} from '@kindling/shared/contract';
import { takeTurn } from '../base/database';
import { requireSound, StaffRefusal } from '../base/refusal';
import { seal } from '../base/sealed';
import type { Api } from '../http/api';
import type { OfficeContext } from '../office/access';
import { nextVersion } from '../office/versions';
import { defaultKeys, findOwnKeys } from './keys';
import { providerOf } from './methods';
import { WEBHOOK_PATH } from './paypal/webhook';
import { providerKeys } from './tables';
import { POSTBACK_PATH } from './verotel/postback';

type Typed = Omit<
  ParsedInputOf<'PUT /api/admin/sites/{site}/payment-providers/{provider}'>['body'],
  'version'
>;
type Field = keyof Typed;

/** The first field names the account. */
const PROVIDERS: Record<ProviderName, { method: PaymentMethod; hook: string; fields: [Field, ...Field[]] }> =
  {
    verotel: {
      method: 'card',
      hook: POSTBACK_PATH,
      fields: ['shop_id', 'signature_key', 'api_user', 'api_password'],
    },
    yoursafe: { method: 'ideal', hook: POSTBACK_PATH, fields: ['shop_id', 'signature_key'] },
    paypal: { method: 'paypal', hook: WEBHOOK_PATH, fields: ['client_id', 'client_secret', 'webhook_id'] },
  };

const SHOWN_CHARACTERS = 4;

async function describe(ctx: OfficeContext, provider: ProviderName): Promise<ProviderSetUp> {
  const { hook, fields } = PROVIDERS[provider];
  const own = await findOwnKeys(ctx, ctx.site.id, provider);
  const keys: Typed | undefined = own?.sealed ? own.keys : defaultKeys(ctx.config, provider);
  const [found, missing] = own?.sealed
    ? (['site', 'unreadable'] as const)
    : (['installation', 'none'] as const);
  return {
    provider,
    source: keys ? found : missing,
    account_ending: keys?.[fields[0]]?.slice(-SHOWN_CHARACTERS) ?? null,
    pays_refunds: Boolean(keys?.api_user ?? keys?.client_id),
    hook_url: ctx.site.origin + hook,
    version: own?.version ?? 0,
    changed_at: own?.sealed ? own.updatedAt.toISOString() : null,
  };
}

/** An empty field keeps what is stored, unless the account is another one. */
function merge(provider: ProviderName, typed: Typed, stored: Typed = {}): Typed {
  const { fields } = PROVIDERS[provider];
  const account = typed[fields[0]];
  const kept = !account || account === stored[fields[0]] ? stored : {};
  const keys: Typed = Object.fromEntries(fields.map((field) => [field, typed[field] || kept[field]]));

  const hasApiUser = Boolean(keys.api_user ?? keys.api_password);
  const missing = fields.filter((field) => !keys[field] && (hasApiUser || !field.startsWith('api_')));
  requireSound({
    shop_id: keys.shop_id && !/^\d+$/.test(keys.shop_id) && 'A shop ID has only digits.',
    webhook_id:
      keys.webhook_id &&
      !/^[a-z\d]{1,50}$/i.test(keys.webhook_id) &&
      'A webhook ID has only letters and digits.',
    ...Object.fromEntries(missing.map((field) => [field, 'Fill this in.'])),
  });
  return keys;
}

/** Without `typed`, the site goes back to the installation's keys. */
async function saveKeys(
  tx: OfficeContext,
  provider: ProviderName,
  edited: { version: number },
  typed?: Typed,
): Promise<ProviderSetUp> {
  await takeTurn(tx.db, `provider keys ${tx.site.id}`);
  const own = await findOwnKeys(tx, tx.site.id, provider);
  const row = {
    version: nextVersion(own ?? { version: 0 }, edited),
    sealed: typed ? seal(tx.config, JSON.stringify(merge(provider, typed, own?.keys))) : null,
    updatedAt: tx.clock.now(),
  };
  await tx.db
    .insert(providerKeys)
    .values({ siteId: tx.site.id, provider, ...row })
    .onConflictDoUpdate({ target: [providerKeys.siteId, providerKeys.provider], set: row });
  tx.audit.details = `Provider: ${provider}.`;
  return describe(tx, provider);
}

async function tryKeys(ctx: OfficeContext, name: ProviderName): Promise<void> {
  const provider = await providerOf(ctx, PROVIDERS[name].method);
  if (!provider) throw new StaffRefusal(409, 'no_keys', 'There are no keys to try.');
  try {
    await provider.tryKeys?.();
  } catch (error) {
    // `fetch` fails with a TypeError, or with a DOMException at its deadline.
    const answered = error instanceof Error && error.name === 'Error';
    throw new StaffRefusal(424, 'keys_refused', answered ? error.message : 'The provider cannot be reached.');
  }
}

export function keyRoutes(api: Api): void {
  api.office('GET /api/admin/sites/{site}/payment-providers', [], async (ctx) => ({
    providers: await Promise.all(providerName.options.map((provider) => describe(ctx, provider))),
  }));
  api.office('PUT /api/admin/sites/{site}/payment-providers/{provider}', [], (tx, { params, body }) =>
    saveKeys(tx, params.provider, body, body),
  );
  api.office('DELETE /api/admin/sites/{site}/payment-providers/{provider}', [], (tx, { params, body }) =>
    saveKeys(tx, params.provider, body),
  );
  api.office('POST /api/admin/sites/{site}/payment-providers/{provider}/trials', [], {
    prepare: (ctx, { params }) => tryKeys(ctx, params.provider),
    handle(tx, { params }) {
      tx.audit.details = `Provider: ${params.provider}.`;
      return Promise.resolve();
    },
  });
}
