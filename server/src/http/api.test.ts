import { calls } from '@kindling/shared/contract';
import { DAY, HOUR } from '../base/clock';
import { testServer } from '../testing';

const server = testServer();
const JSON_TYPE = { 'content-type': 'application/json' };

describe('a malformed request names its cause', () => {
  test.each([
    ['broken JSON', '{"email":', JSON_TYPE, 400, 'malformed_json'],
    ['a list for a body', '[]', JSON_TYPE, 400, 'object_required'],
    ['no body', '', JSON_TYPE, 422, 'invalid_fields'],
    ['a number for a text', '{"email":5}', JSON_TYPE, 422, 'invalid_fields'],
    ['a NUL character', '{"email":"a\\u0000"}', JSON_TYPE, 400, 'nul_character'],
    ['XML', '<a/>', { 'content-type': 'text/xml' }, 415, 'unsupported_media_type'],
    ['a megabyte', JSON.stringify({ email: 'a'.repeat(1e6) }), JSON_TYPE, 413, 'body_too_large'],
    ['deep nesting', `{"email":${'['.repeat(2e4)}${']'.repeat(2e4)}}`, JSON_TYPE, 400, 'malformed_request'],
    ['a NUL character in a name', '{"a\\u0000":1}', JSON_TYPE, 400, 'nul_character'],
    ['a name that every object has', '{"a":{"toString":1}}', JSON_TYPE, 400, 'malformed_request'],
  ])('%s', async (_name, body, headers, status, error) => {
    const reply = await server.visitor().post('/api/user.php', body, headers);
    expect([reply.status, reply.body.error]).toEqual([status, error]);
  });

  test.each([
    ['/api/%E0%A4%A', 400, 'malformed_address'],
    ['/api/nothing', 404, 'not_found'],
  ])('%s', async (url, status, error) => {
    const reply = await server.visitor().get(url);
    expect([reply.status, reply.body.error]).toEqual([status, error]);
  });
});

test('half a surrogate pair, as a text that was cut short has, becomes a replacement character', async () => {
  const member = await server.member();
  await member.patch('/api/profile', { about: 'I like campfires \ud83d' });
  expect((await member.get('/api/profile')).bytes.toString()).toContain('I like campfires \ufffd');
});

test('a NUL character is refused in a body that is read as signed text too', async () => {
  const event = { event_type: 'a\0', resource: { id: 'A1', links: [] } };
  expect((await server.visitor().post('/api/payments/paypal/webhook', event)).status).toBe(400);
});

test('an unknown host gets 404, but for the health check', async () => {
  const stranger = server.visitor({ domain: 'unknown.example' });
  expect((await stranger.get('/api/settings.php')).status).toBe(404);
  expect((await stranger.get('/')).status).toBe(404);
  expect((await stranger.get('/healthz')).status).toBe(200);
});

test('a browser that opens a page which fails gets a page, not JSON', async () => {
  const { status, body } = await server
    .visitor({ domain: 'unknown.example' })
    .get('/', { accept: 'text/html' });
  expect([status, body]).toEqual([404, expect.stringContaining('<h1>No site answers on this host.</h1>')]);
});

describe('a request for another site', () => {
  test.each([
    [{ origin: 'https://evil.example' }],
    [{ origin: 'null' }],
    [{ 'sec-fetch-site': 'same-site' }],
  ])('cannot write or log out with %j', async (headers) => {
    const member = await server.member();
    expect((await member.patch('/api/account', { invisible: true }, headers)).body.error).toBe('cross_site');
    expect((await member.get('/api/logout.php', headers)).body.error).toBe('cross_site');
    expect((await member.get('/api/user.php')).body.user.invisible).toBe(false);
  });

  test("is not confused with the site's own", async () => {
    const headers = { origin: server.site.origin, 'sec-fetch-site': 'same-origin' };
    expect((await (await server.member()).patch('/api/account', {}, headers)).status).toBe(200);
  });
});

describe('an Idempotency-Key', () => {
  const key = { 'idempotency-key': 'once' };

  test('gives a repeat the first answer and no second effect, for 24 hours', async () => {
    const member = await server.member();
    const first = await member.patch('/api/account', { invisible: true }, key);
    await member.patch('/api/account', { invisible: false });

    expect((await member.patch('/api/account', { invisible: true }, key)).body).toEqual(first.body);
    expect((await member.get('/api/user.php')).body.user.invisible).toBe(false);

    server.passTime(DAY);
    await member.patch('/api/account', { invisible: true }, key);
    expect((await member.get('/api/user.php')).body.user.invisible).toBe(true);
  });

  test('has one effect for parallel repeats, and belongs to one member', async () => {
    const members = [
      await server.member({ status: 'disabled' }),
      await server.member({ status: 'disabled' }),
    ];
    await Promise.all(
      members.flatMap((member) => [1, 2, 3].map(() => member.post('/api/activation-mails', undefined, key))),
    );
    for (const member of members) expect(await server.mailTo(member.email)).toHaveLength(1);
  });
});

test('a limit says how long to wait, and ends', async () => {
  const member = await server.member({ status: 'disabled' });
  const ask = () => member.post('/api/activation-mails');
  for (let count = 0; count < 3; count++) expect((await ask()).status).toBe(204);

  const { status, headers } = await ask();
  expect([status, headers['retry-after']]).toEqual([429, '3600']);
  server.passTime(HOUR);
  expect((await ask()).status).toBe(204);
});

test('the OpenAPI document describes every call of the contract', async () => {
  const { body } = await server.visitor().get('/api/openapi.json');
  const described = Object.entries(body.paths).flatMap(([path, methods]) =>
    Object.keys(methods).map((method) => `${method.toUpperCase()} ${path}`),
  );
  expect(described).toEqual(expect.arrayContaining(Object.keys(calls)));
});
