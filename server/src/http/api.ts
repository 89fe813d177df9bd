import {
  calls,
  failure,
  MAX_PAGE_SIZE,
  type AnswerOf,
  type Call,
  type CallName,
  type ParsedInputOf,
} from '@kindling/shared/contract';
import type { Permit } from '@kindling/shared/rules';
import type { FastifyInstance, FastifyReply, FastifyRequest, FastifySchema } from 'fastify';
import { z } from 'zod';
import { inTransaction } from '../base/database';
import type { Services } from '../base/services';
import type { OfficeContext, StaffContext } from '../office/access';
import { sendCsv, type TablePage, type TableSchema } from '../office/csv';
import type { PartnerContext } from '../partners/keys';
import type { TokenContext } from '../tokens/tokens';
import type { MemberContext, SiteContext } from './context';
import { ANYONE, MEMBERS, officeDoor, PARTNERS, staffDoor, TOKENS, type Door } from './doors';
import { answerOnce } from './idempotency';
import { enforceLimit, type Limit } from './rate-limit';
import { readUpload } from './upload';

export interface Exchange {
  request: FastifyRequest;
  reply: FastifyReply;
}

/** A call that answers 204 is handled by a function that returns nothing. */
type Answer<N extends CallName> = AnswerOf<N> extends undefined ? Promise<void> : Promise<AnswerOf<N>>;

type Handler<Ctx, N extends CallName, Prepared> = (
  ctx: Ctx,
  input: ParsedInputOf<N> & Exchange & { prepared: Prepared },
) => Answer<N>;

interface Route<Ctx, N extends CallName, Prepared> {
  limit?: Limit;
  /** Slow work, such as hashing or converting, which must not hold the transaction open. */
  prepare?: (ctx: Ctx, input: ParsedInputOf<N>) => Promise<Prepared>;
  handle: Handler<Ctx, N, Prepared>;
  /** What no rollback could undo. It runs after the commit, and again for a repeated request. */
  finish?: (ctx: Ctx, input: ParsedInputOf<N>) => Promise<void>;
  /** The answer must not be stored, so an idempotency key has no effect. */
  secret?: boolean;
}

type RouteOrHandler<Ctx, N extends CallName, Prepared> = Route<Ctx, N, Prepared> | Handler<Ctx, N, Prepared>;

function answersOf({ response }: Call): Record<number, z.ZodType> {
  if (response instanceof z.ZodOptional) return { 200: response.unwrap() as z.ZodType, 204: z.undefined() };
  return response ? { 200: response } : { 204: z.undefined() };
}

function schemaOf(call: Call, tag: string): FastifySchema {
  return {
    summary: call.summary,
    tags: [tag],
    ...(call.params && { params: call.params }),
    ...(call.query && { querystring: call.query }),
    ...(call.body && { body: call.body }),
    response: { ...answersOf(call), '4xx': failure },
  };
}

/**
 * Serves the calls of the contract. Each runs: authenticate, limit, validate, prepare, handle, finish.
 * A write is handled in one transaction, which also holds its idempotency record.
 */
export class Api {
  constructor(
    /** For what the contract cannot describe: files, streams, pages and providers' hooks. */
    readonly app: FastifyInstance,
    private readonly tag: string,
  ) {}

  /** A call that needs a login. */
  member<N extends CallName, Prepared = undefined>(
    name: N,
    route: RouteOrHandler<MemberContext, N, Prepared>,
  ): void {
    this.add(name, route, MEMBERS);
  }

  /** A call that visitors may make too. */
  anyone<N extends CallName, Prepared = undefined>(
    name: N,
    route: RouteOrHandler<SiteContext, N, Prepared>,
  ): void {
    this.add(name, route, ANYONE);
  }

  /** A call of the command line, which needs a token and answers on any host. */
  token<N extends CallName, Prepared = undefined>(
    name: N,
    route: RouteOrHandler<TokenContext, N, Prepared>,
  ): void {
    this.add(name, route, TOKENS);
  }

  /** A call of an affiliate network, which needs that network's key. */
  partner<N extends CallName, Prepared = undefined>(
    name: N,
    route: RouteOrHandler<PartnerContext, N, Prepared>,
  ): void {
    this.add(name, route, PARTNERS);
  }

  /** A call of the back office about one site. An owner's token may make it too. */
  office<N extends CallName & `${string} /api/admin/sites/{site}${string}`, Prepared = undefined>(
    name: N,
    permit: Permit,
    route: RouteOrHandler<OfficeContext, N, Prepared>,
  ): void {
    this.add(name, route, officeDoor(permit));
  }

  /** A call of the back office about no one site, whose handler must keep to the actor's sites. */
  staff<N extends CallName, Prepared = undefined>(
    name: N,
    permit: Permit,
    route: RouteOrHandler<StaffContext, N, Prepared>,
  ): void {
    this.add(name, route, staffDoor(permit));
  }

  private add<Ctx extends Services, N extends CallName, Prepared>(
    name: N,
    given: RouteOrHandler<Ctx, N, Prepared>,
    door: Door<Ctx>,
  ): void {
    const route = typeof given === 'function' ? { handle: given } : given;
    const call: Call = calls[name];
    const [method = '', path = ''] = name.split(' ');

    this.app.route({
      method,
      url: path.replace(/\{(\w+)\}/g, ':$1'),
      schema: { ...schemaOf(call, this.tag), ...door.described },
      config: { file: call.file, crossSite: door.crossSite },
      onRequest: async (request) => {
        const ctx = await door.enter(request);
        if (route.limit) await enforceLimit(ctx, name, route.limit, request, door.callerOf?.(ctx));
      },
      handler: async (request, reply) => {
        const ctx = await door.enter(request);
        const { params, query, body } = request;
        const file = call.file === undefined ? undefined : await readUpload(request, call.file);
        const input = { params, query, body, file } as ParsedInputOf<N>;
        const prepared = (await route.prepare?.(ctx, input)) as Prepared;
        const exchange = { ...input, prepared, request, reply };

        if (call.query && (query as { format?: string }).format === 'csv') {
          const readPage = (page: number): Promise<TablePage> =>
            route.handle(ctx, {
              ...exchange,
              query: { ...(query as object), page, per_page: MAX_PAGE_SIZE },
            }) as Promise<never>;
          const first = await readPage(1);
          await door.leave?.({ ...ctx, audit: { details: 'Exported to CSV.' } }, request, call.summary);
          return sendCsv(reply, path, { table: call.response as TableSchema, first, readPage });
        }

        const handle = async (current: Ctx): Promise<unknown> => {
          const answer = await route.handle(current, exchange);
          await door.leave?.(current, request, call.summary);
          return answer;
        };
        const write = (tx: Ctx): Promise<unknown> =>
          door.callerOf && !route.secret
            ? answerOnce(tx, door.callerOf(tx), request, () => handle(tx))
            : handle(tx);

        const answer = await (method === 'GET' ? handle(ctx) : inTransaction(ctx, write));
        await route.finish?.(ctx, input);
        return reply.code(call.response && answer !== undefined ? 200 : 204).send(answer);
      },
    });
  }
}
