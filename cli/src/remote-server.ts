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

function describe({ error, message, fields }: Failure): string {
  // That refusal's own words point at the marks in a form.
  const lead = error === 'invalid_fields' ? 'Nothing was changed:' : message;
  return [lead, ...Object.entries(fields).map(([field, fault]) => `${field}: ${fault}`)].join('\n');
}

/** Nothing listens at the server's address. */
export class NoServer extends CommandError {}

async function send(
  { url, token }: Connection,
  method: string,
  path: string,
  body?: object,
): Promise<Response> {
  const isJson = body !== undefined && !(body instanceof FormData);
  return fetch(url.replace(/\/+$/, '') + path, {
    method,
    headers: { authorization: `Bearer ${token}`, ...(isJson && { 'content-type': 'application/json' }) },
    body: isJson ? JSON.stringify(body) : body,
  }).catch(() => {
    throw new NoServer(`No server answers at ${url}.`);
  });
}

function stranger({ url }: Connection, { status }: Response): CommandError {
  return new CommandError(`${url} answered ${status}, and not as a Kindling server does.`);
}

async function answerOf(server: Connection, response: Response): Promise<unknown> {
  const answer: unknown = await response.json().catch(() => {
    throw stranger(server, response);
  });
  if (!response.ok) throw new CommandError(describe(answer as Failure));
  return answer;
}

/** Makes a call of the contract on the running server. */
export async function call<N extends CallName>(name: N, input: InputOf<N>): Promise<AnswerOf<N>> {
  const server = await findServer();
  const [method = '', path = ''] = name.split(' ');
  const { params, query, body } = input as { params?: PathParams; query?: PathParams; body?: object };
  const response = await send(server, method, withQuery(fillPath(path, params), query), body);
  return (response.status === 204 ? undefined : await answerOf(server, response)) as AnswerOf<N>;
}

/** Gives a file of the running server as it arrives. */
export async function download(path: string): Promise<AsyncIterable<Uint8Array>> {
  const server = await findServer();
  const response = await send(server, 'GET', path);
  if (response.ok && response.body) return response.body;
  await answerOf(server, response);
  throw stranger(server, response);
}
