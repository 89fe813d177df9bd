import { readConnection, type Connection } from '@kindling/server/connection';
import type { AnswerOf, CallName, Failure, InputOf } from '@kindling/shared/contract';
import { fillPath, withQuery, type PathParams } from '@kindling/shared/manifest';
import { CommandError } from './output';
import { dataDir } from './settings-file';

async function findServer(): Promise<Connection> {
  const { KINDLING_URL: url, KINDLING_TOKEN: token } = process.env;
  if (url && !/^https?:\/\/\S+$/.test(url))
    throw new CommandError('KINDLING_URL must be an address such as https://example.com.');
  if (url && token) return { url, token: token.trim() };

  const local = await readConnection(dataDir());
  // The local token is never sent to another address.
  if (url && (!local || !isSameServer(url, local.url)))
    throw new CommandError('KINDLING_URL is set, so set KINDLING_TOKEN too.');
  if (!local)
    throw new CommandError(
      `No server has run on ${dataDir()}. Start one, or set KINDLING_URL and KINDLING_TOKEN.`,
    );
  return { url: local.url, token: token?.trim() || local.token };
}

function isSameServer(one: string, other: string): boolean {
  const [a, b] = [one, other].map((url) => url.replace('//localhost:', '//127.0.0.1:').replace(/\/+$/, ''));
  return a === b;
}

function describe({ message, fields }: Failure): string {
  return [message, ...Object.entries(fields).map(([field, fault]) => `${field}: ${fault}`)].join('\n');
}

/** Makes a call of the contract on the running server. The command never opens the database itself. */
export async function call<N extends CallName>(name: N, input: InputOf<N>): Promise<AnswerOf<N>> {
  const { url, token } = await findServer();
  const [method, path = ''] = name.split(' ');
  const { params, query, body } = input as { params?: PathParams; query?: PathParams; body?: object };
  const isJson = body !== undefined && !(body instanceof FormData);

  const response = await fetch(url.replace(/\/+$/, '') + withQuery(fillPath(path, params), query), {
    method,
    headers: { authorization: `Bearer ${token}`, ...(isJson && { 'content-type': 'application/json' }) },
    body: isJson ? JSON.stringify(body) : body,
  }).catch(() => {
    throw new CommandError(`No server answers at ${url}.`);
  });
  if (response.status === 204) return undefined as AnswerOf<N>;

  const answer: unknown = await response.json().catch(() => {
    throw new CommandError(`${url} answered ${response.status}, and not as a Kindling server does.`);
  });
  if (!response.ok) throw new CommandError(describe(answer as Failure));
  return answer as AnswerOf<N>;
}
