import type { Readable } from 'node:stream';
import type { Permit } from '@kindling/shared/rules';
import type { z } from 'zod';
import type { Api } from '../http/api';
import { officeDoor } from '../http/doors';
import { requireSameOrigin } from '../http/same-origin';
import type { OfficeContext } from './access';

interface OfficeFile<Params> {
  path: `/api/admin/sites/{site}/${string}`;
  summary: string;
  params: z.ZodType<Params>;
  permit: Permit;
  read(
    ctx: OfficeContext,
    params: Params,
  ): Promise<{ type: string; content: Buffer | Readable | string; headers?: Record<string, string> }>;
}

/** Serves what is not JSON through the same door as `api.office`, with its checks and its log. */
export function officeFile<Params>({ app }: Api, file: OfficeFile<Params>): void {
  const { summary, params } = file;
  const door = officeDoor(file.permit);
  app.get(file.path.replace(/\{(\w+)\}/g, ':$1'), {
    schema: { summary, params, tags: ['office'], ...door.described },
    exposeHeadRoute: false,
    async onRequest(request) {
      await door.enter(request);
      requireSameOrigin(request);
    },
    async handler(request, reply) {
      const ctx = await door.enter(request);
      const { type, content, headers } = await file.read(ctx, request.params as Params);
      await door.leave?.(ctx, request, summary);
      return reply
        .type(type)
        .headers({ 'cache-control': 'no-store', ...headers })
        .send(content);
    },
  });
}
