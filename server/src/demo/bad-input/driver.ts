import { failure } from '@kindling/shared/contract';
import type { LightMyRequestResponse as Response } from 'fastify';
import { sql } from 'drizzle-orm';
import { SECOND } from '../../base/clock';
import type { Database } from '../../base/database';
import { rateLimits } from '../../http/tables';
import type { TestServer } from '../../testing/test-server';
import type { Callers } from './callers';
import { requestOf, type Input } from './requests';
import type { Route } from './routes';

const HANG = 20 * SECOND;

/** They play other companies' servers, with those companies' errors. */
const STAND_INS = /^\/demo\/(paypal|verotel|yoursafe|twilio)/;

class Undone extends Error {
  constructor(readonly result: unknown) {
    super('The transaction is rolled back on purpose.');
  }
}

/** Rolls a transaction back once it has met every constraint, and gives its result as if it had not. */
function undoing(transaction: Database['transaction']): Database['transaction'] {
  return (work) =>
    transaction(async (tx) => {
      const result = await work(tx);
      await tx.execute(sql`set constraints all immediate`);
      throw new Undone(result);
    }).catch((error: unknown) => {
      if (error instanceof Undone) return error.result as never;
      throw error;
    });
}

function isDocumented({ headers, body, statusCode }: Response): boolean {
  const type = String(headers['content-type']);
  if (statusCode === 416 || type.startsWith('text/html')) return true;
  return type.startsWith('application/json') && failure.strict().safeParse(JSON.parse(body)).success;
}

function faultOf(route: Route, response: Response): string | undefined {
  const { statusCode, headers } = response;
  if (statusCode >= 500) return `answers ${statusCode}`;
  if (headers['x-content-type-options'] !== 'nosniff') return 'lets browsers guess its type';
  const isPage = String(headers['content-type']).startsWith('text/html');
  if (isPage && !headers['content-security-policy']) return 'sends a page without a policy';
  if (statusCode < 400 || STAND_INS.test(route.path) || isDocumented(response)) return undefined;
  return `refuses with ${response.body.slice(0, 80)}`;
}

/** Sends requests, and notes each that hangs, fails, or is refused in another shape than the documented one. */
export class Driver {
  readonly faults: string[] = [];
  /** Otherwise a write is undone, so that the next one finds the same records and versions. */
  keepsWrites = false;

  constructor(
    private readonly server: TestServer,
    private readonly callers: Callers,
  ) {
    const { database } = server.services;
    const real = database.transaction.bind(database);
    database.transaction = (work) => (this.keepsWrites ? real : undoing(real))(work);
  }

  async send(route: Route, input: Input, what: () => string): Promise<Response | undefined> {
    let response = await this.ask(route, input);
    if (response?.statusCode === 429) {
      await this.server.services.db.delete(rateLimits);
      response = await this.ask(route, input);
    }
    const fault = response ? faultOf(route, response) : 'hangs';
    if (fault) this.faults.push(`${route.name} ${fault}: ${what()}`);
    return response;
  }

  private async ask(route: Route, input: Input): Promise<Response | undefined> {
    let timer: NodeJS.Timeout | undefined;
    const hang = new Promise<undefined>((resolve) => (timer = setTimeout(resolve, HANG, undefined)));
    const request = requestOf(route, input, this.callers.headersFor(route, input));
    return Promise.race([this.server.app.inject(request), hang]).finally(() => clearTimeout(timer));
  }
}
