import type { FastifyInstance, InjectOptions, LightMyRequestResponse } from 'fastify';

type Headers = Record<string, string>;
type Payload = InjectOptions['payload'];

export interface Reply {
  status: number;
  /** Parsed if it is JSON, else as text. */
  body: unknown;
  headers: LightMyRequestResponse['headers'];
  bytes: Buffer;
}

/** One browser on one site: it keeps its cookies. */
export class Client {
  readonly cookies: Record<string, string> = {};

  constructor(
    private readonly app: FastifyInstance,
    readonly host: string,
  ) {}

  get = (url: string, headers?: Headers): Promise<Reply> => this.send('GET', url, undefined, headers);
  post = (url: string, body?: Payload, headers?: Headers): Promise<Reply> =>
    this.send('POST', url, body, headers);
  put = (url: string, body?: Payload, headers?: Headers): Promise<Reply> =>
    this.send('PUT', url, body, headers);
  patch = (url: string, body?: Payload, headers?: Headers): Promise<Reply> =>
    this.send('PATCH', url, body, headers);
  delete = (url: string, body?: Payload, headers?: Headers): Promise<Reply> =>
    this.send('DELETE', url, body, headers);

  private async send(
    method: InjectOptions['method'],
    url: string,
    payload: Payload,
    headers: Headers = {},
  ): Promise<Reply> {
    const response = await this.app.inject({
      method,
      url,
      payload,
      cookies: this.cookies,
      headers: { host: this.host, ...headers },
    });
    for (const { name, value } of response.cookies) this.cookies[name] = value;
    const isJson =
      String(response.headers['content-type']).includes('json') && !response.headers['content-encoding'];
    return {
      status: response.statusCode,
      body: isJson ? response.json() : response.body,
      headers: response.headers,
      bytes: response.rawPayload,
    };
  }
}
