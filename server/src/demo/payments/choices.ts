import type { FastifyReply, FastifyRequest } from 'fastify';
import { html } from '../../base/html';
import { sendStandInPage } from './page';

const LABELS = {
  approve: 'Approve',
  decline: 'Decline',
  cancel: 'Cancel',
  pending: 'Stay pending',
  leave: 'Pay and never return',
  dispute: 'Pay, then charge back',
  settle: 'Settle now',
  deny: 'Let it fail',
  refund: 'Refund',
  chargeback: 'Charge back',
};
export type Decision = keyof typeof LABELS;

const STAGES = {
  open: { title: 'Test payment', decisions: ['approve', 'decline', 'cancel', 'pending', 'leave', 'dispute'] },
  pending: { title: 'This payment is pending', decisions: ['settle', 'deny'] },
  approved: { title: 'The site has not collected this payment', decisions: [] },
  paid: { title: 'This order is paid', decisions: ['refund', 'chargeback'] },
  declined: { title: 'This payment failed', decisions: [] },
  refunded: { title: 'This order is refunded', decisions: [] },
  'charged back': { title: 'This order is charged back', decisions: [] },
} satisfies Record<string, { title: string; decisions: Decision[] }>;
export type Stage = keyof typeof STAGES;

export interface Shown {
  stage: Stage;
  method: string;
  description: string;
  price: string;
  /** Where the buyer came from, which is where their login is. */
  siteUrl: string;
}

export function priceOf(value: string | number, currency: string): string {
  return new Intl.NumberFormat('en', { style: 'currency', currency }).format(Number(value));
}

/** The button that was pressed, if the payment's stage still has it. */
export function decisionOf({ method, body }: FastifyRequest, stage: Stage): Decision | undefined {
  const pressed = method === 'POST' && (body as { decision?: unknown } | null)?.decision;
  return STAGES[stage].decisions.find((decision) => decision === pressed);
}

export function showPayment(
  reply: FastifyReply,
  { stage, method, description, price, siteUrl }: Shown,
): FastifyReply {
  const { title, decisions } = STAGES[stage];
  const buttons = decisions.map(
    (decision) =>
      html`<button class="button ${decision === 'approve' && 'primary'}" name="decision" value="${decision}">
        ${LABELS[decision]}
      </button>`,
  );
  return sendStandInPage(reply, {
    title,
    content: html`<dl>
        <dt>${description} <small>${method}</small></dt>
        <dd>${price}</dd>
      </dl>
      ${stage !== 'open' && html`<a class="button primary" href="${siteUrl}">Return to the site</a>`}
      ${buttons.length > 0 && html`<form method="post">${buttons}</form>`}`,
    siteUrl,
  });
}

export function refuse(reply: FastifyReply, status: number, fault: string): FastifyReply {
  return sendStandInPage(reply.code(status), { title: 'Payment refused', content: html`<p>${fault}</p>` });
}
