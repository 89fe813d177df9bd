import type { MailStopReason } from '@kindling/shared/contract';
import { and, eq, inArray, not } from 'drizzle-orm';
import { z } from 'zod';
import { accounts } from '../../accounts/tables';
import { fromNow, HOUR } from '../../base/clock';
import { inTransaction } from '../../base/database';
import { html, type Html } from '../../base/html';
import { readMailbox, type KeptMail } from '../../base/mail';
import { notFound } from '../../base/refusal';
import type { Api } from '../../http/api';
import { siteContext, type SiteServices } from '../../http/context';
import { profiles } from '../../members/tables';
import { plan } from '../../notifications/agenda';
import { sweepAgenda } from '../../notifications/jobs';
import { stopMail } from '../../notifications/stops';
import { agenda, arrivals } from '../../notifications/tables';
import { MAILBOX_PATH } from './paths';

const SEE_OTHER = 303;
const HURRY_PATH = `${MAILBOX_PATH}/hurry`;

const ACTIONS: Record<MailStopReason, { label: string; done: string }> = {
  unsubscribed: { label: 'Unsubscribe', done: 'Unsubscribed, as a mail app does it.' },
  bounce: { label: 'Bounce', done: 'The mail bounced.' },
  spam_complaint: { label: 'Report as spam', done: 'Reported as spam.' },
};

const chosen = z.object({ reason: z.enum(['unsubscribed', 'bounce', 'spam_complaint']) });

export const HURRY_FORM = html`<form class="row spread" method="post" action="${HURRY_PATH}">
  <small>Mail about messages and likes waits until the member has been away for a while.</small>
  <button class="button">Skip the wait</button>
</form>`;

/** What a mail app or provider can do with a mail. `done` is what was just pressed. */
export function writeActions(mail: KeptMail, done: string): Html {
  const offered = Object.entries(ACTIONS).filter(
    ([reason]) => reason !== 'unsubscribed' || mail.unsubscribeUrl,
  );
  const outcome = offered.find(([reason]) => reason === done)?.[1].done;
  return html`${
      outcome &&
      html`<p class="notice" role="status">
        ${outcome} ${mail.to} gets no notification mail until they turn it back on under Notifications.
      </p>`
    }
    <form class="row" method="post" action="${MAILBOX_PATH}/${mail.id}">
      ${offered.map(([reason, { label }]) => html`<button class="button" name="reason" value="${reason}">${label}</button>`)}
      <a class="link alone" href="${MAILBOX_PATH}/${mail.id}/html">View as HTML</a>
    </form>`;
}

/** Makes it as if everyone with unmailed messages or likes had left an hour ago. */
async function hurry(tx: SiteServices): Promise<void> {
  const { db, clock, site } = tx;
  const waiting = await db
    .selectDistinct({ id: accounts.id })
    .from(arrivals)
    .innerJoin(accounts, eq(accounts.id, arrivals.accountId))
    .where(and(not(arrivals.mailed), eq(accounts.siteId, site.id)));
  const ids = waiting.map(({ id }) => id);
  await db
    .update(profiles)
    .set({ activeAt: fromNow(clock, -HOUR) })
    .where(inArray(profiles.id, ids));
  await db
    .delete(agenda)
    .where(and(inArray(agenda.accountId, ids), eq(agenda.topic, 'activity'), not(agenda.claimed)));
  for (const id of ids) await plan(tx, id, 'activity', clock.now());
  await tx.jobs.enqueue(db, sweepAgenda, {});
}

export function mailActionRoutes({ app }: Api): void {
  async function findMail(id: string): Promise<KeptMail> {
    const mail = (await readMailbox(app.services.storage)).find((kept) => kept.id === id);
    if (!mail) throw notFound();
    return mail;
  }

  app.post(HURRY_PATH, async (request, reply) => {
    await inTransaction(await siteContext(request), hurry);
    return reply.redirect(MAILBOX_PATH, SEE_OTHER);
  });

  app.get<{ Params: { id: string } }>(`${MAILBOX_PATH}/:id/html`, async (request, reply) => {
    const mail = await findMail(request.params.id);
    return reply
      .header('content-security-policy', "default-src 'none'; style-src 'unsafe-inline'")
      .type('text/html; charset=utf-8')
      .send(mail.html);
  });

  app.post<{ Params: { id: string }; Body: z.output<typeof chosen> }>(
    `${MAILBOX_PATH}/:id`,
    { schema: { body: chosen } },
    async ({ params, body }, reply) => {
      const mail = await findMail(params.id);
      const site = await app.findSite(mail.from.address.replace(/.*@/, ''));
      if (!site) throw notFound();
      await stopMail({ ...app.services, site }, mail.to, body.reason);
      return reply.redirect(`${MAILBOX_PATH}/${mail.id}?done=${body.reason}`, SEE_OTHER);
    },
  );
}
