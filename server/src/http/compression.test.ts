import { brotliDecompressSync, gunzipSync } from 'node:zlib';
import { testServer } from '../testing';
import { getOverWire } from '../testing/wire';

const server = testServer();

/** The second is so long that a thread compresses it. */
describe.each(['/api/pages/terms', '/api/openapi.json'])('%s', (path) => {
  test.each([
    ['gzip, br', 'br', brotliDecompressSync],
    ['gzip, br;q=0', 'gzip', gunzipSync],
  ])('for a client that takes %s comes in %s', async (accepted, encoding, decode) => {
    const plain = await getOverWire(server, path);
    const { headers, bytes } = await getOverWire(server, path, { 'accept-encoding': accepted });

    expect(plain.headers['content-encoding']).toBeUndefined();
    expect(headers).toMatchObject({
      'content-encoding': encoding,
      vary: expect.stringContaining('accept-encoding'),
    });
    expect(decode(bytes).equals(plain.bytes)).toBe(true);
  });
});

async function encodingOf(path: string, headers: Record<string, string> = {}): Promise<unknown> {
  const reply = await getOverWire(server, path, { 'accept-encoding': 'br', ...headers });
  expect(reply.statusCode).toBe(200);
  return reply.headers['content-encoding'];
}

test('a short answer stays as it is', async () => {
  expect(await encodingOf('/healthz')).toBeUndefined();
});

test("what another site makes a member's browser ask for is not compressed", async () => {
  const { cookies } = await server.member();
  const cookie = new URLSearchParams(cookies).toString().replaceAll('&', '; ');
  const path = '/api/pages/terms';

  expect(await encodingOf(path, { cookie, 'sec-fetch-site': 'cross-site' })).toBeUndefined();
  expect(await encodingOf(path, { cookie, 'sec-fetch-site': 'same-origin' })).toBe('br');
  expect(await encodingOf(path, { 'sec-fetch-site': 'cross-site' })).toBe('br');
});
