import { and, eq } from 'drizzle-orm';
import { notFound } from '../base/refusal';
import { unseal } from '../base/sealed';
import type { Api } from '../http/api';
import type { OfficeContext } from '../office/access';
import { exportDueDebits, presentBatch } from './batches';
import { saveCreditor, takeOfficeTurn } from './creditor';
import { listBatches, listDebits, summariseDebits } from './lists';
import { debtorOf, formatEuros } from './mandates';
import { maskPhone } from './phone';
import { enterReturn, importReturns, liftBlock } from './returns';
import { debitBatches, debits, type DebitRow } from './tables';

const FINANCE = ['finance'] as const;

/** Also names the debit in the audit log. */
async function openDebit({ db, site, audit }: OfficeContext, id: number): Promise<DebitRow> {
  const [debit] = await db
    .select()
    .from(debits)
    .where(and(eq(debits.id, id), eq(debits.siteId, site.id)));
  if (!debit) throw notFound();
  audit.subject = debit.accountId;
  audit.details = debit.reference;
  return debit;
}

export function debitOfficeRoutes(api: Api): void {
  api.office('GET /api/admin/sites/{site}/debit-summary', FINANCE, summariseDebits);
  api.office('GET /api/admin/sites/{site}/debits', FINANCE, (ctx, { query }) => listDebits(ctx, query));
  api.office('GET /api/admin/sites/{site}/debit-batches', FINANCE, (ctx, { query }) =>
    listBatches(ctx, query),
  );

  api.office('PUT /api/admin/sites/{site}/debit-creditor', FINANCE, async (tx, { body }) => {
    await saveCreditor(tx, body);
    tx.audit.details = `Switched ${body.active ? 'on' : 'off'}${body.iban ? ', with a new IBAN' : ''}.`;
  });

  api.office('GET /api/admin/sites/{site}/debits/{id}', FINANCE, async (ctx, { params }) => {
    const debit = await openDebit(ctx, params.id);
    const { holder, street, houseNumber, postalCode, city, country } = debtorOf(ctx.config, debit);
    return {
      order: debit.orderId,
      holder,
      address: `${street} ${houseNumber}\n${postalCode} ${city}, ${country}`,
      phone: debit.sealedPhone && maskPhone(unseal(ctx.config, debit.sealedPhone)),
      text: debit.mandateText,
    };
  });

  api.office('POST /api/admin/sites/{site}/debits/{id}/return', FINANCE, async (tx, { params, body }) => {
    await takeOfficeTurn(tx);
    await enterReturn(tx, await openDebit(tx, params.id), body.reason);
  });

  api.office('DELETE /api/admin/sites/{site}/debits/{id}/block', FINANCE, async (tx, { params }) =>
    liftBlock(tx, await openDebit(tx, params.id)),
  );

  api.office('POST /api/admin/sites/{site}/debit-returns', FINANCE, (tx, { file, query }) =>
    importReturns(tx, file, query.mode),
  );

  api.office('POST /api/admin/sites/{site}/debit-batches', FINANCE, async (tx) => {
    const batch = await exportDueDebits(tx);
    tx.audit.details = `${batch.messageId}, for ${formatEuros(batch.amount)}.`;
    return presentBatch(batch);
  });

  api.office('GET /api/admin/sites/{site}/debit-batches/{id}/file', FINANCE, async (ctx, { params }) => {
    const [batch] = await ctx.db
      .select()
      .from(debitBatches)
      .where(and(eq(debitBatches.id, params.id), eq(debitBatches.siteId, ctx.site.id)));
    if (!batch) throw notFound();
    ctx.audit.details = batch.messageId;
    return { name: `${batch.messageId}.xml`, xml: unseal(ctx.config, batch.sealedFile) };
  });
}
