import { run } from '@zootools/email-spell-checker';
import { PROVIDERS } from './mail-providers';

/** One slip away from a shorter name, there is usually another real domain. */
const MIN_NAME_LENGTH = 5;
const ONLY_UNDER_COM = ['gmail', 'icloud'];
const GENERIC_ENDINGS = ['com', 'net', 'org'];
/** A country's, or a real one that lies next to a generic one. */
const REAL_ENDING = /^([a-z]{2}|cam|mom|new|bet|pet|vet|ong)$/;
const CUT_SHORT_COM = /^(co|cm|om)$/;

/** 1 for a letter too many, too few, wrong or swapped. The library's own measure lets real domains through. */
function slipsBetween(one: string, other: string): number {
  if (one === other) return 0;
  let at = 0;
  while (one[at] === other[at]) at++;
  const [a, b] = [one.slice(at), other.slice(at)];
  const swapped = a.charAt(1) + a.charAt(0) + a.slice(2);
  return a.slice(1) === b.slice(1) || a.slice(1) === b || a === b.slice(1) || swapped === b ? 1 : Infinity;
}

function nameOf(domain: string): string {
  return domain.split('.')[0] ?? '';
}

function likelierDomain(domain: string): string | undefined {
  if (PROVIDERS.includes(domain)) return undefined;
  const name = nameOf(domain);
  const ending = domain.slice(name.length + 1);
  const namesake = PROVIDERS.find((provider) => nameOf(provider) === name);
  if (ONLY_UNDER_COM.includes(name)) return namesake;
  // The large providers have more countries than the list.
  const mayBeReal = REAL_ENDING.test(ending);
  if (namesake && mayBeReal && !CUT_SHORT_COM.test(ending)) return undefined;

  const suggestion = run({
    email: `someone@${domain}`,
    domains: PROVIDERS.filter((known) => nameOf(known) === name || nameOf(known).length >= MIN_NAME_LENGTH),
    secondLevelDomains: [],
    topLevelDomains: mayBeReal ? [] : GENERIC_ENDINGS,
    distanceFunction: slipsBetween,
  });
  return suggestion?.domain ?? (ending === '' ? (namesake ?? `${name}.com`) : undefined);
}

/** The address that was probably meant, if the typed one looks like a slip. */
export function didYouMean(typed: string): string | undefined {
  const [, mailbox, domain] = /^([^\s@]+)@([a-z\d][a-z\d.,-]*)$/i.exec(typed.trim()) ?? [];
  if (!mailbox || !domain) return undefined;
  const tidied = domain.toLowerCase().replace(/[.,]+/g, '.').replace(/\.$/, '');
  const meant = likelierDomain(tidied) ?? tidied;
  return meant === domain.toLowerCase() ? undefined : `${mailbox}@${meant}`;
}
