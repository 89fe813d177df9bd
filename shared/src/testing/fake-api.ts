import { client } from '@kindling/shared/http';
import { AxiosError, type AxiosResponse, type InternalAxiosRequestConfig } from 'axios';
import type { AnswerOf, CallName, Failure } from '../contract';
import { matchRoute, type RouteDeclaration } from '../manifest';

export interface FakeRequest {
  name: string;
  params: Record<string, string>;
  query: Record<string, string>;
  body: unknown;
  idempotencyKey: unknown;
}

/** An answer that is not 2xx. With status 0, the connection is lost. */
export class FakeFailure {
  constructor(
    readonly status: number,
    readonly body: Partial<Failure> = {},
  ) {}
}

type Outcome<N extends CallName> = AnswerOf<N> | FakeFailure;

export type FakeAnswers = {
  [N in CallName]?: Outcome<N> | ((request: FakeRequest) => Outcome<N> | Promise<Outcome<N>>);
};

function describe(config: InternalAxiosRequestConfig, names: string[]): FakeRequest {
  const url = new URL(config.url ?? '', 'http://localhost');
  const method = `${config.method?.toUpperCase() ?? ''} `;
  const routes = names
    .filter((name) => name.startsWith(method))
    .map((name) => ({ name, path: name.slice(method.length) }) as RouteDeclaration);
  const match = matchRoute([{ manifest: { routes } }], url.pathname);
  if (!match) throw new Error(`The test has no answer for ${method}${url.pathname}.`);
  return {
    name: match.route.name,
    params: match.params,
    query: Object.fromEntries(url.searchParams),
    body: typeof config.data === 'string' ? JSON.parse(config.data) : config.data,
    idempotencyKey: config.headers['Idempotency-Key'],
  };
}

/** Answers the real client's requests in place of the network. Gives a list that grows with each request. */
export function fakeApi(answers: FakeAnswers): FakeRequest[] {
  const requests: FakeRequest[] = [];
  client.defaults.adapter = async (config) => {
    const request = describe(config, Object.keys(answers));
    requests.push(request);
    const answer = answers[request.name as CallName];
    const outcome: unknown = await (typeof answer === 'function' ? answer(request) : answer);
    const response: AxiosResponse = { status: 200, statusText: '', data: outcome, headers: {}, config };
    if (!(outcome instanceof FakeFailure)) return response;
    const refusal =
      outcome.status === 0 ? undefined : { ...response, status: outcome.status, data: outcome.body };
    throw new AxiosError('The request failed.', undefined, config, undefined, refusal);
  };
  return requests;
}
