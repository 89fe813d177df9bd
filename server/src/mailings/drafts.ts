import type { MailingDraft } from '@kindling/shared/contract';
import { tidyAbout } from '@kindling/shared/rules';
import { and, eq } from 'drizzle-orm';
import { only } from '../base/database';
import { notFound, requireSound, StaffRefusal } from '../base/refusal';
import type { OfficeContext } from '../office/access';
import { nextVersion } from '../office/versions';
import type { Site } from '../sites/site';
import { testMail } from './letter';
import { mailings, type MailingRow } from './tables';

const MAX_LENGTH = { subject: 120, text: 10_000, button: 40, link: 500 };

/** Takes `/credits` and the same page's pasted address alike. Nothing if it leads off the site. */
function pathOn({ origin, domain }: Site, typed: string): string | undefined {
  const link = typed.startsWith(domain) ? `https://${typed}` : typed;
  if (!/^(\/|https?:)/i.test(link) || !URL.canParse(link, origin)) return undefined;
  const { hostname, pathname, search, hash } = new URL(link, origin);
  return hostname === domain && !pathname.startsWith('//') ? pathname + search + hash : undefined;
}

function checked(site: Site, draft: MailingDraft): MailingDraft {
  const oneLine = (text: string): string => tidyAbout(text).replace(/\s+/g, ' ');
  const texts = {
    subject: oneLine(draft.subject),
    text: tidyAbout(draft.text),
    button: oneLine(draft.button),
    link: pathOn(site, draft.link.trim()) ?? '',
  };
  const check = (name: keyof typeof texts, missing: string): string | false =>
    texts[name] === ''
      ? missing
      : texts[name].length > MAX_LENGTH[name] && `Use at most ${MAX_LENGTH[name]} characters.`;
  requireSound({
    subject: check('subject', 'Write a subject.'),
    text: check('text', 'Write the text.'),
    button: check('button', 'Write the words on the button.'),
    link: check('link', `Enter a page of ${site.domain}, such as /credits.`),
  });
  return { type: draft.type, language: draft.language, ...texts };
}

export async function lockMailing(tx: OfficeContext, id: number): Promise<MailingRow> {
  const [mailing] = await tx.db
    .select()
    .from(mailings)
    .where(and(eq(mailings.siteId, tx.site.id), eq(mailings.id, id)))
    .for('update');
  if (!mailing) throw notFound();
  tx.audit.details = `Mailing ${id}: ${mailing.subject}`;
  return mailing;
}

export async function lockDraft(tx: OfficeContext, id: number): Promise<MailingRow> {
  const mailing = await lockMailing(tx, id);
  if (mailing.status === 'draft') return mailing;
  throw new StaffRefusal(
    409,
    'already_sent',
    'This mailing has gone out already. Make a copy to write another.',
  );
}

export async function createMailing(tx: OfficeContext, draft: MailingDraft): Promise<{ id: number }> {
  const values = {
    ...checked(tx.site, draft),
    siteId: tx.site.id,
    author: tx.actor.name,
    createdAt: tx.clock.now(),
  };
  const { id, subject } = only(await tx.db.insert(mailings).values(values).returning());
  tx.audit.details = `Mailing ${id}: ${subject}`;
  return { id };
}

export async function editMailing(
  tx: OfficeContext,
  id: number,
  draft: MailingDraft & { version: number },
): Promise<void> {
  const version = nextVersion(await lockDraft(tx, id), draft);
  await tx.db
    .update(mailings)
    .set({ ...checked(tx.site, draft), version })
    .where(eq(mailings.id, id));
}

export async function deleteMailing(tx: OfficeContext, id: number): Promise<void> {
  await lockDraft(tx, id);
  await tx.db.delete(mailings).where(eq(mailings.id, id));
}

export async function sendTest(tx: OfficeContext, id: number): Promise<void> {
  await lockMailing(tx, id);
  if (tx.actor.id === null) throw new StaffRefusal(422, 'no_address', 'A token has no address to mail.');
  await tx.jobs.enqueue(tx.db, testMail, { mailing: id, staff: tx.actor.id });
}
