import { PassThrough } from 'node:stream';
import { TOKENS } from '../http/doors';
import type { Domain } from '../http/domain';
import { recordAct } from '../office/audit';
import { requireOwner } from '../tokens/tokens';

const PATH = '/api/admin/backup';
const SUMMARY = 'Download a backup';

export const backupDomain: Domain = {
  name: 'backup',
  routes({ app }) {
    app.get(PATH, {
      schema: { summary: SUMMARY, tags: ['backup'], ...TOKENS.described },
      exposeHeadRoute: false,
      async handler(request, reply) {
        const ctx = await TOKENS.enter(request);
        requireOwner(ctx);
        const actor = { id: null, name: `Token ${ctx.token.name}` };
        await recordAct({ ...ctx, actor, audit: {} }, { action: SUMMARY, call: `GET ${PATH}` });

        const { backUpServer } = await import('./back-up');
        const archive = new PassThrough();
        // The answer has begun by then. It breaks off before its checksum, which the command notices.
        backUpServer(ctx, archive).catch((err: unknown) => request.log.warn({ err }, 'A backup broke off.'));
        return reply.type('application/gzip').header('x-accel-buffering', 'no').send(archive);
      },
    });
  },
};
