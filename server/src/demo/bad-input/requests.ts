import { stringify, type ParsedUrlQueryInput } from 'node:querystring';
import type { InjectOptions } from 'fastify';
import { multipart, type RawBody } from './odd-values';
import type { Part, Route } from './routes';
import type { Fields } from './samples';

export interface Input extends Record<Part, Fields> {
  headers?: Record<string, string>;
  caller?: 'visitor' | 'newcomer';
  file?: Buffer;
  /** Sent in place of the body or the file. */
  raw?: RawBody;
  /** Signs what was changed, as the provider would. */
  signed?: (input: Input) => Partial<Input>;
}

/** Half a surrogate pair is written as the bytes that UTF-8 forbids. */
function escape(text: string): string {
  return text
    .split(/\p{Surrogate}/u)
    .map(encodeURIComponent)
    .join('%ED%A0%80');
}

export function pathOf({ path }: Pick<Route, 'path'>, params: Fields): string {
  return path.replace(/\{(\w+)\}/g, (_, name: string) => {
    const value = params[name];
    const segment = escape(typeof value === 'string' ? value : JSON.stringify(value ?? null));
    return name === 'rest' ? segment.replaceAll('%2F', '/') : segment;
  });
}

function bodyOf(route: Route, { raw, file, body }: Input): RawBody | undefined {
  if (raw) return raw;
  if (route.file) return multipart(route.file, file ?? '');
  return route.method === 'GET' ? undefined : { type: 'application/json', content: JSON.stringify(body) };
}

export function requestOf(route: Route, given: Input, caller: Record<string, string>): InjectOptions {
  const input = { ...given, ...given.signed?.(given) };
  const body = bodyOf(route, input);
  const query = stringify(input.query as ParsedUrlQueryInput, '&', '=', { encodeURIComponent: escape });
  const cookie = [input.headers?.cookie, caller.cookie].filter(Boolean).join('; ');
  return {
    method: route.method as InjectOptions['method'],
    url: pathOf(route, input.params) + (query && `?${query}`),
    headers: { ...caller, ...(body && { 'content-type': body.type }), ...input.headers, cookie },
    payload: body?.content,
  };
}
