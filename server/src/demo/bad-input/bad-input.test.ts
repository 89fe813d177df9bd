import { demo } from '..';
import { MINUTE } from '../../base/clock';
import { verifyLedger } from '../../credits/verify';
import { testServer } from '../../testing';
import { MAIN_SITE } from '../seed/sites';
import { callersOf } from './callers';
import { choose } from './choice';
import { Driver } from './driver';
import { examplesFor } from './examples';
import { MAIL_SECRET } from './provider-news';
import { makeRecords } from './records';
import { installReleases } from './releases';
import { watchRoutes } from './routes';
import { SoundInputs } from './sound-input';
import { variationsOf } from './variations';

// Generated addresses are never called.
jest.mock('../../affiliates/call', () => ({
  callReceiver: async () => ({ result: 'failed', outcome: 'The test calls no receiver.' }),
}));

const SEED = Number(process.env.BAD_INPUT_SEED ?? 1);
/** For each route. */
const TRIES = Number(process.env.BAD_INPUT_TRIES ?? 10);
const ONLY = new RegExp(process.env.BAD_INPUT_ROUTES ?? '');

jest.setTimeout(Math.max(5, TRIES / 5) * MINUTE);

const routes = watchRoutes();
const server = testServer({
  extension: demo,
  env: { TRUSTED_PROXIES: '1', COUNTRY_HEADER: 'x-country', MAIL_WEBHOOK_SECRET: MAIL_SECRET },
});

let driver;
const sound = new Map();
const accepted = new Map();

beforeAll(async () => {
  const { fetch } = globalThis;
  jest.spyOn(globalThis, 'fetch').mockImplementation(async (url, init) => {
    const { hostname, port } = new URL(url);
    const isStandIn = ['127.0.0.1', 'localhost'].includes(hostname) && Number(port) === server.port.number;
    return isStandIn ? fetch(url, { ...init, redirect: 'manual' }) : new Response(null, { status: 404 });
  });
  server.site = await server.app.findSite(MAIN_SITE.domain);
  await installReleases(server);
  const records = await makeRecords(server);
  const examples = await examplesFor(server, records);
  driver = new Driver(server, await callersOf(server, records));

  const inputs = new SoundInputs(driver, routes, examples);
  // A stream never ends, and reads nothing but the login.
  for (const route of routes.filter(({ name }) => name !== 'GET /api/events' && ONLY.test(name))) {
    sound.set(route, await inputs.find(route));
  }
});

afterEach(() => {
  expect(driver.faults.splice(0).join('\n')).toBe('');
});

test('every route of the OpenAPI document is driven', async () => {
  const { paths } = (await server.visitor().get('/api/openapi.json')).body;
  const described = Object.entries(paths).flatMap(([path, methods]) =>
    Object.keys(methods).map((method) => `${method.toUpperCase()} ${path}`),
  );
  expect(routes.map(({ name }) => name)).toEqual(expect.arrayContaining(described));
});

/** Their record or proof is not at hand. Odd values go as far as the search for it. */
const ONLY_REFUSED = [
  'GET /logos/{file}',
  'GET /api/complete-signup',
  'POST /api/reactivate',
  'POST /api/decisions/withdrawal',
  'POST /api/transactions/{id}/withdrawal',
  'GET /api/admin/sites/{site}/inbox/{id}/photos/{file}',
  'POST /api/admin/sites/{site}/mailings/{id}/stop',
  'POST /api/payments/paypal/webhook',
  'POST /api/admin/sites/{site}/payment-problems/strays/dealt-with',
  'GET /releases/preview',
  'GET /service-worker.js',
];

test('each has an input that it accepts, so that odd values reach its handler', () => {
  const wanting = [...sound]
    .filter(([{ name, path }]) => !ONLY_REFUSED.includes(name) && !path.startsWith('/demo'))
    .flatMap(([{ name }, { refusal }]) => (refusal === undefined ? [] : `${name}: ${refusal}`));
  expect(wanting).toEqual([]);
});

test('no odd value makes a route fail, hang, or refuse in another shape', async () => {
  for (const [route, { input }] of sound) {
    const seed = SEED * routes.length + routes.indexOf(route);
    for (const [turn, odd] of choose(route, variationsOf(route, input, seed), TRIES, seed).entries()) {
      const caller = input.caller ?? (!route.security && turn % 2 === 1 ? 'visitor' : undefined);
      const answer = await driver.send(route, { ...odd.input(), caller }, odd.describe);
      if (odd.kind === 'body' && answer?.statusCode < 300) accepted.set(route, odd);
    }
  }
});

/** What would shut the callers out. */
const NOT_KEPT = /^DELETE |password|deletion|erasure|setup\/addresses|\/sanctions$|\/staff\/|\/decision$/;

test('odd values that were stored break no read, no job and no balance', async () => {
  driver.keepsWrites = true;
  for (const [route, { input, describe }] of accepted) {
    if (!NOT_KEPT.test(route.name)) await driver.send(route, input(), describe);
  }
  await server.runJobs();
  driver.keepsWrites = false;
  for (const [route, { input }] of sound) {
    if (route.method === 'GET') await driver.send(route, input, () => 'after the odd writes');
  }
  expect(await verifyLedger(server.services.db)).toEqual([]);
});
