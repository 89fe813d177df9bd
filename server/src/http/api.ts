import {
  calls,
  failure,
  type AnswerOf,
  type Call,
  type CallName,
  type ParsedInputOf,
} from '@kindling/shared/contract';
import type { FastifyInstance, FastifyReply, FastifyRequest, FastifySchema } from 'fastify';
import { z } from 'zod';
import { inTransaction } from '../base/database';
import { memberContext, siteContext, type MemberContext, type SiteContext } from './context';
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
}

type RouteOrHandler<Ctx, N extends CallName, Prepared> = Route<Ctx, N, Prepared> | Handler<Ctx, N, Prepared>;

function schemaOf(call: Call, tag: string, needsLogin: boolean): FastifySchema {
  return {
    summary: call.summary,
    tags: [tag],
    security: needsLogin ? [{ login: [] }] : [],
    ...(call.params && { params: call.params }),
    ...(call.query && { querystring: call.query }),
    ...(call.body && { body: call.body }),
    response: { ...(call.response ? { 200: call.response } : { 204: z.undefined() }), '4xx': failure },
  };
}

/**
 * Serves the calls of the contract. Each runs: authenticate, limit, validate, prepare, handle.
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
    this.add(name, route, memberContext);
  }

  /** A call that visitors may make too. */
  anyone<N extends CallName, Prepared = undefined>(
    name: N,
    route: RouteOrHandler<SiteContext, N, Prepared>,
  ): void {
    this.add(name, route, siteContext);
  }

  private add<Ctx extends SiteContext, N extends CallName, Prepared>(
    name: N,
    given: RouteOrHandler<Ctx, N, Prepared>,
    contextOf: (request: FastifyRequest) => Promise<Ctx>,
  ): void {
    const route = typeof given === 'function' ? { handle: given } : given;
    const call: Call = calls[name];
    const [method = '', path = ''] = name.split(' ');
    const needsLogin = contextOf !== siteContext;

    this.app.route({
      method,
      url: path.replace(/\{(\w+)\}/g, ':$1'),
      schema: schemaOf(call, this.tag, needsLogin),
      config: { file: call.file },
      onRequest: async (request) => {
        const ctx = await contextOf(request);
        if (route.limit) await enforceLimit(ctx, request, name, route.limit);
      },
      handler: async (request, reply) => {
        const ctx = await contextOf(request);
        const { params, query, body } = request;
        const file = call.file === undefined ? undefined : await readUpload(request, call.file);
        const input = { params, query, body, file } as ParsedInputOf<N>;
        const prepared = (await route.prepare?.(ctx, input)) as Prepared;
        const handle = (current: Ctx): Promise<unknown> =>
          route.handle(current, { ...input, prepared, request, reply });
        const write = (tx: Ctx): Promise<unknown> =>
          needsLogin && tx.member ? answerOnce(tx, tx.member.id, request, () => handle(tx)) : handle(tx);

        const answer = await (method === 'GET' ? handle(ctx) : inTransaction(ctx, write));
        return reply.code(call.response ? 200 : 204).send(answer);
      },
    });
  }
}
