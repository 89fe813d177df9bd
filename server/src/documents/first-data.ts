import { withQuery, type ReleaseDescriptor, type RouteMatch } from '@kindling/shared/manifest';
import type { FastifyRequest } from 'fastify';
import { REQUEST_ID } from '../monitoring/requests';
import { callsOfVariant } from './lander';

function addressOf(template: string, params: Record<string, string>, pageQuery: URLSearchParams): string {
  const fill = (text: string, encode: (value: string) => string): string =>
    text.replace(/\{(\w+)\}/g, (_, name: string) => encode(params[name] ?? pageQuery.get(name) ?? ''));
  const [path = '', query] = template.split('?');
  const pairs = [...new URLSearchParams(query)].map(([name, value]) => [name, fill(value, String)] as const);
  return withQuery(fill(path, encodeURIComponent), Object.fromEntries(pairs));
}

async function answersTo(request: FastifyRequest, addresses: string[]): Promise<Record<string, unknown>> {
  const answers = await Promise.all(
    addresses.map(async (url) => {
      const response = await request.server.inject({
        url,
        headers: { ...request.headers, [REQUEST_ID]: request.id },
        remoteAddress: request.ip,
      });
      const isData = response.statusCode === 200 && String(response.headers['content-type']).includes('json');
      return isData ? [[url, response.json<unknown>()] as const] : [];
    }),
  );
  return Object.fromEntries(answers.flat());
}

/** Makes a route's first calls as the visitor would. One that fails is left for the browser to make. */
export async function fetchFirstData(
  request: FastifyRequest,
  { owner, route, params }: RouteMatch<ReleaseDescriptor>,
  search: string,
): Promise<Record<string, unknown>> {
  const addresses = (route.data ?? []).map((template) =>
    addressOf(template, params, new URLSearchParams(search)),
  );
  const data = await answersTo(request, addresses);
  return { ...data, ...(await answersTo(request, callsOfVariant(owner, data))) };
}
