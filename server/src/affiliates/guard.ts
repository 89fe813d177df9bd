import { lookup } from 'node:dns/promises';
import ipaddr from 'ipaddr.js';

export type Resolver = (hostname: string) => Promise<string[]>;

/** An address that no postback may go to. Trying again would not help. */
export class ForbiddenAddress extends Error {}

/** ipaddr.js calls unassigned IPv6 space unicast too, and some of that embeds an IPv4 address. */
const GLOBAL_IPV6 = ipaddr.IPv6.parseCIDR('2000::/3');

export const resolveByDns: Resolver = async (hostname) =>
  (await lookup(hostname, { all: true })).map(({ address }) => address);

function isPublic(address: string): boolean {
  if (!ipaddr.isValid(address)) return false;
  const parsed = ipaddr.process(address);
  return parsed.range() === 'unicast' && (parsed instanceof ipaddr.IPv4 || parsed.match(GLOBAL_IPV6));
}

function isAllowed({ protocol, hostname, port }: URL, allowed: readonly string[]): boolean {
  const usual = protocol === 'https:' ? '443' : '80';
  return allowed.includes(hostname) || allowed.includes(`${hostname}:${port || usual}`);
}

function literalOf({ hostname }: URL): string | undefined {
  const bare = hostname.replace(/^\[|\]$/g, '');
  return ipaddr.isValid(bare) ? bare : undefined;
}

function notPublic({ host }: URL): string {
  return `${host} is not a public address. The operator can allow it in POSTBACK_ALLOWED_HOSTS.`;
}

/** What speaks against an address, as far as that shows without looking up its name. */
export function objectionTo(url: URL, allowed: readonly string[]): string | undefined {
  if (!/^https?:$/.test(url.protocol)) return 'The address must start with https:// or http://.';
  if (url.username || url.password) return 'The address cannot hold a user name or password before its host.';
  const literal = literalOf(url);
  const local = literal ? !isPublic(literal) : /(^|\.)localhost\.?$/.test(url.hostname);
  return local && !isAllowed(url, allowed) ? notPublic(url) : undefined;
}

/** The addresses to connect to. A second look-up could give others, so the caller must use these. */
export async function checkedAddresses(
  url: URL,
  allowed: readonly string[],
  resolve: Resolver,
): Promise<string[]> {
  const objection = objectionTo(url, allowed);
  if (objection) throw new ForbiddenAddress(objection);
  const literal = literalOf(url);
  const addresses = literal ? [literal] : await resolve(url.hostname);
  if (addresses.length === 0) throw new Error(`${url.hostname} has no address.`);
  if (!isAllowed(url, allowed) && !addresses.every(isPublic)) throw new ForbiddenAddress(notPublic(url));
  return addresses;
}
