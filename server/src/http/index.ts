import { SECOND } from '../base/clock';
import { memberContext } from './context';
import type { Domain } from './domain';
import { requestData } from './personal-data';
import { sweepRequestRecords } from './sweep';

/** Often enough to keep proxies from closing a quiet stream. */
const HEARTBEAT_INTERVAL = 25 * SECOND;
/** What a client has not read stays in memory. One that is cut off catches up when it connects again. */
const MAX_UNREAD_BYTES = 64 * 1024;

export const serverDomain: Domain = {
  name: 'server',
  personalData: requestData,
  jobs: [sweepRequestRecords],
  routes({ app }) {
    const schema = {
      summary: "The member's live events, as server-sent events",
      tags: ['server'],
      security: [{ login: [] }],
    };
    app.get('/api/events', { schema, exposeHeadRoute: false }, async (request, reply) => {
      const { member, streams } = await memberContext(request);
      const { raw } = reply.hijack();
      if (raw.destroyed) return;
      const write = (text: string): void => {
        if (raw.writableLength > MAX_UNREAD_BYTES) raw.destroy();
        else if (!raw.writableEnded) raw.write(text);
      };
      const heartbeat = setInterval(() => write(':\n\n'), HEARTBEAT_INTERVAL);
      const remove = streams.add(member.id, {
        login: member.login,
        send: (event) => write(`data: ${JSON.stringify(event)}\n\n`),
        end: () => raw.end(),
      });
      raw.on('close', () => {
        clearInterval(heartbeat);
        remove();
      });
      raw.writeHead(200, {
        'content-type': 'text/event-stream',
        'cache-control': 'no-store',
        'x-content-type-options': 'nosniff',
        'x-accel-buffering': 'no',
      });
      write('retry: 2000\n\n');
    });
    app.addHook('preClose', (done) => {
      app.services.streams.endAll();
      done();
    });
  },
};
