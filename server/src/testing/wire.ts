import { once } from 'node:events';
import { get, type IncomingMessage } from 'node:http';
import { buffer } from 'node:stream/consumers';
import type { TestServer } from './test-server';

export type WireReply = Pick<IncomingMessage, 'statusCode' | 'headers'> & { bytes: Buffer };

/** A request over a real connection. Those of a `Client` are injected, and neither counted nor compressed. */
export async function getOverWire(
  { port, site }: TestServer,
  path: string,
  headers: Record<string, string> = {},
): Promise<WireReply> {
  const request = get(port.origin + path, { headers: { host: site.domain, ...headers } });
  const [response] = (await once(request, 'response')) as [IncomingMessage];
  return { statusCode: response.statusCode, headers: response.headers, bytes: await buffer(response) };
}
