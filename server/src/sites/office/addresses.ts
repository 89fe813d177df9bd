import { and, eq, inArray, ne } from 'drizzle-orm';
import { takeTurn } from '../../base/database';
import type { Services } from '../../base/services';
import { siteHosts } from '../tables';

export interface Addresses {
  origin: string;
  domain: string;
  aliases: string[];
}

type Faults = Record<'origin' | 'aliases', string | undefined>;

const HOST = /^(?=.{1,253}$)([a-z0-9]([a-z0-9-]{0,61}[a-z0-9])?\.)*[a-z0-9]([a-z0-9-]{0,61}[a-z0-9])?$/;
const LOCAL = /(^|\.)localhost$|^127\.0\.0\.1$/;

/** A bare domain means HTTPS, but a bare local name means this server as the request reached it. */
function readAddress(typed: string, localPort: number | null): URL | undefined {
  const text = typed.trim();
  const isBare = !text.includes('://');
  const whole = isBare ? `https://${text}` : text;
  if (!/^https?:\/\/[^\s/?#@]+\/?$/i.test(whole) || !URL.canParse(whole)) return undefined;
  const url = new URL(whole);
  url.hostname = url.hostname.replace(/\.$/, '');
  if (isBare && LOCAL.test(url.hostname)) {
    url.protocol = 'http:';
    url.port ||= String(localPort ?? '');
  }
  const isIpv6 = url.hostname.startsWith('[');
  return isIpv6 || HOST.test(url.hostname) ? url : undefined;
}

/** Reads addresses as people paste them. No other site can take their hosts until the transaction ends. */
export async function claimAddresses(
  { db }: Services,
  typed: { origin: string; aliases: string[] },
  { siteId = 0, port }: { siteId?: number; port: number | null },
): Promise<{ addresses: Addresses; faults: Faults }> {
  const url = readAddress(typed.origin, port);
  const domain = url?.hostname ?? '';
  const given = typed.aliases.filter((alias) => alias.trim());
  const unreadable = given.find((alias) => !readAddress(alias, port));
  const hosts = new Set(given.flatMap((alias) => readAddress(alias, port)?.hostname ?? []));
  const aliases = [...hosts].filter((host) => host !== domain).sort();

  await takeTurn(db, 'site hosts');
  const taken = await db
    .select()
    .from(siteHosts)
    .where(and(inArray(siteHosts.host, [domain, ...aliases]), ne(siteHosts.siteId, siteId)));
  const takenOf = (wanted: string[]): string | undefined => {
    const host = taken.find((row) => wanted.includes(row.host))?.host;
    return host && `${host} belongs to another site.`;
  };
  return {
    addresses: { origin: url?.origin ?? '', domain, aliases },
    faults: {
      origin: url ? takenOf([domain]) : 'Give a domain without a path, such as https://example.com.',
      aliases: unreadable ? `"${unreadable}" is no host name, such as www.example.com.` : takenOf(aliases),
    },
  };
}

export async function hostsOf({ db }: Services, siteId: number): Promise<string[]> {
  const rows = await db.select().from(siteHosts).where(eq(siteHosts.siteId, siteId)).orderBy(siteHosts.host);
  return rows.map(({ host }) => host);
}
