import type { ProviderName } from '@kindling/shared/contract';
import type { FastifyRequest } from 'fastify';
import type { Services } from '../../base/services';
import { defaultKeys, findOwnKeys, type KeysOf } from '../../payments/keys';
import { sites } from '../../sites/tables';

/** A stand-in has an account for each set of keys that the installation knows, so keys per site can be tried. */
export async function accountsAt<P extends ProviderName>(
  services: Services,
  provider: P,
): Promise<KeysOf<P>[]> {
  const all = await services.db.select({ id: sites.id }).from(sites);
  const own = await Promise.all(all.map(({ id }) => findOwnKeys(services, id, provider)));
  return [defaultKeys(services.config, provider), ...own.map((row) => row?.keys)].filter(
    (keys) => keys !== undefined,
  );
}

export function hasBasicAuth({ headers }: FastifyRequest, user = '', password = ''): boolean {
  return (
    user !== '' && headers.authorization === `Basic ${Buffer.from(`${user}:${password}`).toString('base64')}`
  );
}

/** A stand-in must stay silent when payments go elsewhere, or it would sign news with a real account's keys. */
export function pointsAt(url: string | undefined, path: string): url is string {
  return url !== undefined && new URL(url).pathname === path;
}
