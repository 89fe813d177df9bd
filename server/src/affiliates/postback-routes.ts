import { randomUUID } from 'node:crypto';
import type { PostbackEvent } from '@kindling/shared/rules';
import { MINUTE } from '../base/clock';
import { only } from '../base/database';
import { requireSound } from '../base/refusal';
import type { Api } from '../http/api';
import { attempt, type Message } from './delivery';
import { presentPostback, readLog, retryPostback } from './log';
import { requireNetwork } from './networks';
import { postbacks } from './tables';

const TEST_PAYMENT = { amount: 100, currency: 'EUR' };

function testMessage(event: PostbackEvent, clickid: string): Message {
  const eventId = randomUUID();
  const values = { clickid: clickid || 'test', ref: 'test', sub1: 'test', sub2: 'test', sub3: 'test' };
  if (event === 'signup' || event === 'confirmed')
    return { event, eventId, values, amount: null, currency: null };
  return { event, eventId, values: { ...values, sale_id: `test-${eventId}` }, ...TEST_PAYMENT };
}

export function postbackRoutes(api: Api): void {
  api.office('GET /api/admin/sites/{site}/postbacks', ['marketing'], (ctx, { query }) => readLog(ctx, query));

  api.office('POST /api/admin/sites/{site}/postbacks/{id}/retries', ['marketing'], async (tx, { params }) => {
    await retryPostback(tx, params.id);
    tx.audit.details = `Postback ${params.id}.`;
  });

  api.office('POST /api/admin/sites/{site}/networks/{id}/tests', ['marketing'], {
    limit: { max: 20, window: MINUTE },
    secret: true,
    async prepare(ctx, { params, body: { event, clickid } }) {
      const network = await requireNetwork(ctx, params.id);
      requireSound({ event: !network.postbacks[event] && 'The network has no address for this event.' });
      const message = testMessage(event, clickid);
      return { network, message, ...(await attempt(ctx, network, message)) };
    },
    async handle(tx, { prepared: { network, message, result, url, outcome } }) {
      const logged = await tx.db
        .insert(postbacks)
        .values({
          ...message,
          networkId: network.id,
          test: true,
          status: result === 'delivered' ? 'delivered' : 'failed',
          attempts: 1,
          url,
          outcome,
          createdAt: tx.clock.now(),
        })
        .returning();
      tx.audit.details = `Network ${network.code}, ${message.event}.`;
      return presentPostback(only(logged), network.name, false);
    },
  });
}
