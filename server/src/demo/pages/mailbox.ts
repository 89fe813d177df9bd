import { normaliseEmail } from '../../accounts/field-rules';
import { html, type Html } from '../../base/html';
import { readMailbox, type KeptMail } from '../../base/mail';
import type { Services } from '../../base/services';
import type { SiteContext } from '../../http/context';
import { sites } from '../../sites/tables';
import { isSms } from '../twilio';
import type { Page } from './layout';
import { HURRY_FORM, writeActions } from './mail-actions';
import { MAILBOX_PATH } from './paths';

const MOST_LISTED = 50;
const ADDRESS = /(https?:\/\/\S+)/;

/** Newest first. Without an address or a number, all mail and SMS. */
export async function mailTo({ storage }: Services, address: string): Promise<KeptMail[]> {
  const wanted = normaliseEmail(address);
  const number = `+${address.replace(/[\s+-]/g, '')}`;
  return (await readMailbox(storage)).filter(
    (mail) => !wanted || normaliseEmail(mail.to) === wanted || mail.to === number,
  );
}

function writeTime({ site }: SiteContext, { sentAt }: KeptMail): Html {
  const options = { dateStyle: 'medium', timeStyle: 'short', timeZone: site.settings.time_zone } as const;
  return html`<time datetime="${sentAt}">${new Date(sentAt).toLocaleString('en-GB', options)}</time>`;
}

function writeList(ctx: SiteContext, mails: KeptMail[]): Html {
  return html`<ul class="card mails">
      ${mails.slice(0, MOST_LISTED).map(
        (mail) =>
          html`<li>
            <a href="${MAILBOX_PATH}/${mail.id}">
              <span><b>${mail.subject}</b> <small>To ${mail.to}</small></span>
              <small>${writeTime(ctx, mail)}</small>
            </a>
          </li>`,
      )}
    </ul>
    ${mails.length > MOST_LISTED && html`<p class="muted">These are the newest ${MOST_LISTED}.</p>`}`;
}

export async function mailboxPage(ctx: SiteContext, address: string): Promise<Page> {
  const mails = await mailTo(ctx, address);
  const empty = html`<p class="card">
    No mail yet${address && ` for ${address}`}. New mail takes a few seconds to arrive.
  </p>`;
  const intro = ctx.config.SMTP_URL
    ? html`<p class="notice">
        SMTP_URL is set, so new mail goes to that mail server and does not show here.
      </p>`
    : html`<p class="muted">
        All mail and SMS that this demo sends end up here, whatever the address or number.
      </p>`;
  const main = html`<main class="narrow">
    <div class="row spread">
      <h1>Mailbox</h1>
      <a class="link alone" href="${MAILBOX_PATH}${address && `?to=${encodeURIComponent(address)}`}"
        >Check for new mail</a
      >
    </div>
    ${intro}
    <form class="find" role="search" action="${MAILBOX_PATH}">
      <label for="to">Only mail to</label>
      <input id="to" name="to" type="search" inputmode="email" value="${address}" />
      <button class="button">Filter</button>
    </form>
    ${mails.length > 0 ? writeList(ctx, mails) : empty} ${HURRY_FORM}
  </main>`;
  return { title: 'Mailbox', tab: 'Mailbox', main };
}

/** Only an address on one of this server's sites becomes a link: members' own words can be in a mail. */
function linkTo(origins: Map<string, string>, text: string): Html | string {
  const url = ADDRESS.exec(text)?.index === 0 && URL.canParse(text) ? new URL(text) : undefined;
  const origin = url && origins.get(url.hostname);
  return origin
    ? html`<a class="link" href="${origin + url.pathname + url.search + url.hash}">${text}</a>`
    : text;
}

/** Shows the mail's text part. Nothing if there is no such mail. */
export async function mailPage(ctx: SiteContext, id: string, done = ''): Promise<Page | undefined> {
  const mail = (await readMailbox(ctx.storage)).find((kept) => kept.id === id);
  if (!mail) return undefined;

  // Links follow the port of today, and stay on the alias that this browser is logged in on.
  const origins = new Map((await ctx.db.select().from(sites)).map((site) => [site.domain, site.origin]));
  origins.set(ctx.site.domain, ctx.visitor.origin);
  const paragraphs = mail.text
    .split('\n\n')
    .map((text) => text.split(ADDRESS).map((part) => linkTo(origins, part)));
  const main = html`<main class="narrow">
    <a class="link alone" href="${MAILBOX_PATH}">All mail</a>
    ${!isSms(mail) && writeActions(mail, done)}
    <article class="card stack letter">
      <h1>${mail.subject}</h1>
      <small>From ${mail.from.name} to ${mail.to}, ${writeTime(ctx, mail)}</small>
      ${paragraphs.map((parts) => html`<p>${parts}</p>`)}
    </article>
  </main>`;
  return { title: mail.subject, tab: 'Mailbox', main };
}
