import { ROLES } from '@kindling/shared/rules';
import { aStaffMember, testServer } from '../testing';
import { auditLog } from './tables';

const server = testServer();

/** Whom each part of the back office is for, beside owners. The first pattern that fits a call decides. */
const INTENDED = [
  [/^\w+ (login|invitation-\w+)$/, 'anyone'],
  [/^PUT password$/, ROLES],
  [/daily-revenue$/, ['finance', 'marketing']],
  [/^\w+ staff\b/, []],
  [/^\w+ deployment/, 'everywhere'],
  [/^\w+ (backup|tokens|releases|release-)/, 'tokens'],
  [/^GET sites\/\{site\}\/sanctions$/, ['moderator', 'support']],
  [/^\w+ sites\/\{site\}\/(cases|sanctions|reports\/|photos\/)/, ['moderator']],
  [/^GET sites\/\{site\}\/members(\/\{id\})?$/, ['support', 'moderator', 'finance']],
  [/members\/\{id\}\/(orders|ledger|grants)$/, ['support', 'finance']],
  [/members\/\{id\}\/reports$/, ['support', 'moderator']],
  [/members\/\{id\}\/(activation-mails|erasure|data)$/, ['support']],
  [/^GET sites\/\{site\}\/media\//, ['support', 'moderator', 'finance', 'chat']],
  [/^GET sites.{site}.(daily-activity|match-rates)$/, ROLES],
  [/^\w+ sites\/\{site\}\/debit/, ['finance']],
  [/^\w+ sites\/\{site\}\/(fictional-profiles|inbox)/, ['chat']],
  [/^\w+ sites\/\{site\}\/mailings/, ['marketing']],
  [/^\w+ sites\/\{site\}\/lander/, ['marketing']],
  [/^\w+ sites\/\{site\}\/(networks|postbacks|link-choices)/, ['marketing']],
  [/^\w+ sites\/\{site\}\/(funnel|split-tests)/, ['marketing']],
  [/^GET audit-log$/, []],
  [/^\w+ sites$/, 'everywhere'],
  [/^\w+ sites\/{site}\/(setup|pages|invites)\b/, []],
  [/\/payment-providers/, []],
  [/^GET ledger-check$/, 'everywhere'],
  [/^\w+ sites\/\{site\}\/(prices|orders|refunds|payment-problems|revenue)/, ['finance']],
  [/^\w+ sites\/\{site\}\/discount-codes/, ['finance', 'marketing']],
];

const SOME_ID = { uuid: '00000000-0000-4000-8000-000000000000', integer: 999_999 };

let calls;
let callers;

function valueFor({ name, schema }) {
  if (name === 'site') return server.site.id;
  return schema.enum?.[0] ?? SOME_ID[schema.format] ?? SOME_ID[schema.type] ?? 'mf-none';
}

beforeAll(async () => {
  const { body: document } = await server.visitor().get('/api/openapi.json');
  calls = Object.entries(document.paths)
    .filter(([path]) => path.startsWith('/api/admin/'))
    .flatMap(([path, methods]) =>
      Object.entries(methods).map(([method, { parameters = [] }]) => ({
        method,
        name: `${method.toUpperCase()} ${path.slice('/api/admin/'.length)}`,
        url: path.replace(/\{(\w+)\}/g, (_, name) => valueFor(parameters.find((one) => one.name === name))),
      })),
    )
    .map((call) => ({ ...call, intended: INTENDED.find(([pattern]) => pattern.test(call.name))?.[1] }));

  const [here, elsewhere] = [server.site, await server.addSite()];
  callers = {
    visitor: server.visitor(),
    member: await server.member(),
    'owner of every site': await aStaffMember(server, 'owner'),
  };
  for (const role of ROLES) {
    callers[role] = await aStaffMember(server, role, [here]);
    callers[`${role} of another site`] = await aStaffMember(server, role, [elsewhere]);
  }
});

function mayCall(who, { name, intended }) {
  if (['visitor', 'member'].includes(who) || intended === 'tokens') return false;
  if (intended === 'everywhere') return who === 'owner of every site';
  if (who.endsWith('of another site') && name.includes('{site}')) return false;
  return ['owner', ...intended].includes(who.split(' ')[0]);
}

test('each call of the back office is meant for someone', () => {
  expect(calls.length).toBeGreaterThan(10);
  expect(calls.filter(({ intended }) => !intended).map(({ name }) => name)).toEqual([]);
});

test.each([
  'visitor',
  'member',
  ...ROLES.flatMap((role) => [role, `${role} of another site`]),
  'owner of every site',
])('the %s gets into those calls, and into no other', async (who) => {
  const wrong = [];
  for (const call of calls.filter(({ intended }) => intended && intended !== 'anyone')) {
    const logged = await server.services.db.$count(auditLog);
    const { status, body } = await callers[who][call.method](call.url);
    const turnedAway = ['staff_login_required', 'token_invalid', 'role_required', 'site_forbidden'].includes(
      body.error,
    );
    const unlogged =
      status < 300 && call.method !== 'get' && logged === (await server.services.db.$count(auditLog));
    if (turnedAway === mayCall(who, call) || status >= 500 || unlogged) wrong.push(`${call.name}: ${status}`);
  }
  expect(wrong).toEqual([]);
});
