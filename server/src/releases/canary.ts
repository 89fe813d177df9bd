import { and, eq } from 'drizzle-orm';
import { only } from '../base/database';
import { html } from '../base/html';
import type { Job } from '../base/jobs';
import type { Services } from '../base/services';
import { sites } from '../sites/tables';
import { openForChange, saveDeployment } from './changes';
import { canariesOf, slotOn, withoutCanaries } from './deployment';
import { record, SERVER } from './history';
import type { Registry } from './registry';
import { healthOf, type Health } from './reports';
import { releaseEvents, releases } from './tables';
import { failsClearlyMore } from './verdict';

function tally({ failedVisitors, visitors }: Health): string {
  return `${failedVisitors} of ${visitors} visitors`;
}

/** Ends a canary everywhere if it fails clearly more than the live release. Live releases fit, so no gate is needed. */
export async function judgeCanary(
  tx: Services,
  seen: Registry,
  name: string,
  id: string,
  site: string,
): Promise<void> {
  const { live, canary } = slotOn(seen.deploymentOf(name), site);
  if (canary?.id !== id) return;
  const health = await healthOf(tx, name);
  if (!failsClearlyMore(health(id), health(live), tx.config.CANARY_MIN_FAILURES)) return;

  // Another report may have withdrawn it meanwhile.
  const registry = await openForChange(tx);
  const deployment = registry.deploymentOf(name);
  const canaries = canariesOf(deployment).filter((other) => other.id === id);
  if (canaries.length === 0) return;

  await saveDeployment(tx, registry, name, withoutCanaries(deployment, canaries));
  const reason = `It failed for ${tally(health(id))}, against ${tally(health(live))} on the live release. Last error: ${String(health(id).lastError)}`;
  const event = await record(tx, { name, action: 'withdraw', id: live, replaced: id, actor: SERVER, reason });
  await tx.jobs.enqueue(tx.db, withdrawalMail, { event });
}

export const withdrawalMail: Job<{ event: number }> = {
  name: 'canary-withdrawal-mail',
  retries: 14,
  async run({ db, mailer, log }, { event }) {
    const { name, replaced, reason } = only(
      await db.select().from(releaseEvents).where(eq(releaseEvents.serial, event)),
    );
    const id = String(replaced);
    const subject = `The canary ${name} ${id} was withdrawn`;
    log.warn({ reason }, subject);
    const [release] = await db
      .select()
      .from(releases)
      .where(and(eq(releases.name, name), eq(releases.id, id)));
    if (!release?.publisherEmail) return;

    const { domain } = only(await db.select().from(sites).orderBy(sites.id).limit(1));
    const paragraphs = [
      `${subject}, and its visitors are back on the live release.`,
      reason,
      `See: kindling release history ${name}`,
    ];
    await mailer.send({
      from: { name: 'Kindling releases', address: `no-reply@${domain}` },
      to: release.publisherEmail,
      subject,
      text: paragraphs.join('\n\n'),
      html: html`${paragraphs.map((paragraph) => html`<p>${paragraph}</p>`)}`.markup,
    });
  },
};
