import { z } from 'zod';
import { SECOND } from '../../base/clock';
import type { KeysOf } from '../keys';
import type { RefundOutcome } from '../provider';
import type { OrderRow, RefundRow } from '../tables';

const DEADLINE = 20 * SECOND;
const TOO_MANY_CALLS = 429;

const accepted = z.object({ is_success: z.literal(true), refund_transaction_id: z.coerce.string() });
const refused = z.object({ error: z.object({ title: z.string() }) });

const byHand = (why: string): RefundOutcome => ({
  state: 'manual',
  reason: `${why} Pay it in Verotel's Control Center.`,
});

/** A transaction can be refunded only once and only in full, which makes a repeat harmless. */
export async function refundInFull(
  apiUrl: string,
  { api_user, api_password }: KeysOf<'verotel'>,
  { saleId, transactionId, amount, currency }: OrderRow,
  refund: RefundRow,
): Promise<RefundOutcome> {
  if (refund.amount !== amount) return byHand("Verotel's API refunds only in full.");
  if (!api_user || !api_password) return byHand('No API user is set for Verotel.');
  if (!saleId || !transactionId) return byHand('Verotel has not named the transaction.');

  const response = await fetch(
    new URL(`api/transaction/${encodeURIComponent(transactionId)}/refund`, apiUrl),
    {
      method: 'POST',
      headers: {
        authorization: `Basic ${Buffer.from(`${api_user}:${api_password}`).toString('base64')}`,
        accept: 'application/json; version=2.0.0',
      },
      signal: AbortSignal.timeout(DEADLINE),
    },
  );
  const body: unknown = await response.json().catch(() => undefined);
  if (response.status >= 500 || response.status === TOO_MANY_CALLS) {
    throw new Error(`Verotel answered a refund with HTTP ${response.status}.`);
  }
  const id = accepted.safeParse(body).data?.refund_transaction_id;
  if (id) return { state: 'paid', reversal: { kind: 'refund', saleId, transactionId: id, amount, currency } };
  const title = refused.safeParse(body).data?.error.title ?? `HTTP ${response.status}`;
  return { state: 'manual', reason: `Verotel refused: "${title}". See its Control Center before you pay.` };
}
