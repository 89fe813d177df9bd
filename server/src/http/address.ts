import type { FastifyRequest } from 'fastify';
import { hashToken } from '../base/tokens';

/** One connection has a whole /64 of IPv6 addresses, so only that half tells clients apart. */
function networkOf(ipv6: string): string {
  const [head = [], tail] = ipv6.split('::').map((half) => half.split(':').filter(Boolean));
  const zeros = tail ? Array<string>(Math.max(0, 8 - head.length - tail.length)).fill('0') : [];
  return [...head, ...zeros, ...(tail ?? [])].slice(0, 4).join(':');
}

/** A hash of where a request comes from. Loopback clients have none, which spares them limits per address. */
export function addressOf({ ip }: Pick<FastifyRequest, 'ip'>): string | undefined {
  const address = ip.replace(/^::ffff:(?=\d+\.)/, '');
  if (address === '::1' || address.startsWith('127.')) return undefined;
  return hashToken(address.includes(':') ? networkOf(address) : address);
}
