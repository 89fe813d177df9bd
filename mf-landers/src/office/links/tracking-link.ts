import type { LinkChoices } from '@kindling/shared/contract';

/** The notations of ad networks and trackers, which find a placeholder only if it is not encoded. */
const PLACEHOLDER =
  /(\$?\{+[^\s&{}]+\}+|\[+[\w.:-]+\]+|#+[\w.-]+#+|%+[\w.-]{3,}%+|<[\w.-]+>|@[\w.-]+@|\$[\w.-]+\$)/;

function encodeValue(value: string): string {
  const parts = value.trim().split(PLACEHOLDER);
  return parts.map((part, index) => (index % 2 === 1 ? part : encodeURIComponent(part))).join('');
}

/** A path as people type it, or a whole address that they pasted. Undefined if it is not on this site. */
export function pageOn(origin: string, typed: string): URL | undefined {
  const { host } = new URL(origin);
  const text = typed.trim();
  try {
    const url = new URL(text.startsWith(host) ? `//${text}` : text, origin);
    return url.host === host ? new URL(origin + url.pathname + url.search + url.hash) : undefined;
  } catch {
    return undefined;
  }
}

/** Empty values are left out, and the others replace those that the page's address has. */
export function trackingLink(page: URL, values: Record<string, string>): string {
  const given = Object.entries(values).filter(([, value]) => value.trim());
  const kept = page.search
    .slice(1)
    .split('&')
    .filter((pair) => pair && !given.some(([name]) => pair.split('=')[0] === name));
  const query = [...kept, ...given.map(([name, value]) => `${name}=${encodeValue(value)}`)].join('&');
  return page.origin + page.pathname + (query && `?${query}`) + page.hash;
}

/** Why the site would not let the visitors of this link sign up. */
export function refusalOf({ signups, networks }: LinkChoices, link: string): string | undefined {
  const { pathname, searchParams } = new URL(link);
  if (signups === 'all' || (pathname === '/signup' && searchParams.get('invite'))) return undefined;
  if (signups === 'invite') {
    return 'This site is invite-only, so these visitors cannot sign up without a code. Link to the path /signup?invite=CODE, or ask an owner to open sign-ups.';
  }
  const code = searchParams.get('network')?.toLowerCase();
  if (networks.some((network) => network.code === code && !network.disabled)) return undefined;
  return 'This site takes sign-ups only from an active network, so these visitors would be refused. Choose one.';
}
