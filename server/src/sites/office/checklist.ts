import type { LaunchCheck, PaymentMethod } from '@kindling/shared/contract';
import { paysInEuros, type Role } from '@kindling/shared/rules';
import { and, eq, isNull, notInArray } from 'drizzle-orm';
import { presentCompany } from '../../companies/company';
import type { SiteServices } from '../../http/context';
import { listInvites, stateOf } from '../../invites/invites';
import { worksOn } from '../../office/access';
import { staff } from '../../office/tables';
import { bundlesIn } from '../../payments/bundles';
import { methodsFor } from '../../payments/methods';
import { staffInvitations } from '../../staff/tables';
import { networks } from '../../tracking/tables';
import { isInviteOnly } from '../admission';
import { hasFictionalProfiles } from '../presenter';
import type { Finding } from './finding';
import { checkServer } from './server-checks';

const METHOD_NAMES: Partial<Record<PaymentMethod, string>> = {
  ideal: 'iDEAL',
  paypal: 'PayPal',
  directdebit: 'direct debit',
};

const tab = (name: string): string => `/admin/site/${name}`;
const nameOf = (method: PaymentMethod): string => METHOD_NAMES[method] ?? method;
const listed = (names: Iterable<string>): string => new Intl.ListFormat('en-GB').format(new Set(names));

async function identity(ctx: SiteServices): Promise<Finding[]> {
  const { origin, settings, logos } = ctx.site;
  const company = await presentCompany(ctx);
  return [
    {
      id: 'company',
      title: 'Company',
      found: Boolean(company.address && company.registration_number) && `${company.name}, ${company.city}.`,
      lacking: 'The legal pages and receipts must say who runs the site.',
      fix: tab('company'),
    },
    {
      id: 'support',
      title: 'Support address',
      found: settings.support_email !== '' && `Members write to ${settings.support_email}.`,
      lacking: 'Give an address that someone reads. The pages and all replies to mail lead there.',
      fix: tab('general'),
    },
    {
      id: 'https',
      title: 'HTTPS',
      found: origin.startsWith('https:') && `Links lead to ${origin}.`,
      lacking: `${origin} is not encrypted, which logins, payments and push all need.`,
      fix: tab('general'),
    },
    {
      id: 'logo',
      title: 'Logo',
      found: Object.keys(logos).length > 0 && 'The site has its own.',
      lacking: 'The site shows the built-in flame.',
      fix: tab('look'),
      optional: true,
    },
  ];
}

async function admission(ctx: SiteServices): Promise<Finding[]> {
  if (ctx.site.settings.signups === 'all') return [];
  const hasCode = (await listInvites(ctx)).some((invite) => stateOf(ctx, invite) === 'open');
  const hasNetwork =
    !isInviteOnly(ctx.site) && (await ctx.db.$count(networks, eq(networks.siteId, ctx.site.id))) > 0;
  return [
    {
      id: 'admission',
      title: 'A way to sign up',
      found: (hasNetwork && 'An affiliate network is known.') || (hasCode && 'An invite code is open.'),
      lacking: 'Sign-ups are limited, and no invite code or affiliate network lets anyone in.',
      fix: tab('invites'),
    },
  ];
}

async function selling(ctx: SiteServices): Promise<Finding[]> {
  const markets = [];
  for (const country of ctx.site.settings.countries) {
    const currencies = (await bundlesIn(ctx, country)).map(({ currency }) => currency);
    markets.push({ country, currencies, methods: await methodsFor(ctx, country, currencies) });
  }
  const unserved = markets.filter(({ methods }) => methods.length === 0).map(({ country }) => country);
  const foreign = markets
    .filter(({ country, currencies }) => !paysInEuros(country) && currencies.includes('EUR'))
    .map(({ country }) => country);
  return [
    {
      id: 'payments',
      title: 'Payment methods',
      found:
        unserved.length === 0 && `Offered: ${listed(markets.flatMap(({ methods }) => methods.map(nameOf)))}.`,
      lacking: `Nobody in ${listed(unserved)} can pay. Enter a provider's keys.`,
      fix: '/admin/payments/providers',
    },
    {
      id: 'prices',
      title: 'Prices',
      found:
        foreign.length === 0 &&
        `Bundles are on sale in ${listed(markets.flatMap(({ currencies }) => currencies))}.`,
      lacking: `Members in ${listed(foreign)} pay in euros, for want of prices in their own currency.`,
      fix: '/admin/payments/prices',
      optional: true,
    },
  ];
}

async function staffing(ctx: SiteServices): Promise<Finding[]> {
  const invited = ctx.db.select({ id: staffInvitations.staffId }).from(staffInvitations);
  const canLogIn = and(isNull(staff.disabledAt), notInArray(staff.id, invited));
  const team = (await ctx.db.select().from(staff).where(canLogIn)).filter((person) =>
    worksOn(person, ctx.site.id),
  );
  const holding = (role: Role): string | false => {
    const names = team.filter(({ roles }) => roles.includes(role)).map(({ name }) => name);
    return names.length > 0 && `${listed(names)}.`;
  };
  const fix = '/admin/staff';
  return [
    {
      id: 'owner',
      title: 'An owner',
      found: holding('owner'),
      lacking: 'No owner can log in. `kindling staff create` invites the first.',
      fix,
    },
    {
      id: 'moderator',
      title: 'A moderator',
      found: holding('moderator'),
      lacking: 'Only owners see reports and new photos.',
      fix,
      optional: true,
    },
    {
      id: 'chat',
      title: 'Chat staff for fictional profiles',
      found: (await hasFictionalProfiles(ctx)) ? holding('chat') : 'The site has no fictional profiles.',
      lacking: 'Members pay to write to fictional profiles, and nobody has the chat role to answer them.',
      fix,
    },
  ];
}

/** Nothing here is ticked by hand: each line is worked out anew. */
export async function launchChecks(ctx: SiteServices, isDemo: boolean): Promise<LaunchCheck[]> {
  const findings = [
    ...(await identity(ctx)),
    ...(await admission(ctx)),
    ...(await selling(ctx)),
    ...(await staffing(ctx)),
    ...checkServer(ctx, isDemo),
  ];
  return findings.map(({ found, lacking, optional, ...check }) =>
    found
      ? { ...check, state: 'done', detail: found }
      : { ...check, state: optional ? 'advised' : 'missing', detail: lacking },
  );
}
