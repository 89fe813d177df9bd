import { inArray } from 'drizzle-orm';
import { html, type Html } from '../../base/html';
import type { SiteContext } from '../../http/context';
import { siteOf, type Site } from '../../sites/site';
import { sites } from '../../sites/tables';
import { PAYMENTS_PATH } from '../payments/page';
import { DEMO_INVITE } from '../seed/credentials';
import { DEMO_SITES, demoSiteOf } from '../seed/sites';
import type { Page } from './layout';
import { answerSection, featuredSection, signedUpSection } from './login-sections';
import { GUIDE_PATH, LOGOUT_PATH, MAILBOX_PATH, POSTBACKS_PATH } from './paths';
import { staffSection } from './staff';

function writeTour({ settings }: Site): Html {
  const joining =
    settings.signups === 'all'
      ? 'A made-up address will do.'
      : `This site is invite-only: use the code ${DEMO_INVITE}.`;
  const steps = [
    ['/signup', 'Sign up', joining],
    [MAILBOX_PATH, 'Confirm your address', 'Open your mail in the demo’s mailbox and follow its link.'],
    ['/profile', 'Add a photo', 'Upload a picture of anything. Its metadata is removed.'],
    ['/members', 'Find someone you like', 'Open a profile and like it. Some photos are locked for now.'],
    ['/likes', 'Make it a match', 'Come back here, log in as that member and return the like.'],
    [
      '/chats',
      'Chat',
      `You start with ${settings.signup_credits} credits, and a message costs ${settings.message_credits}. Open a private window as the other member to see it arrive live.`,
    ],
    ['/credits', 'Buy credits', 'A stand-in takes the payment. You become premium, and the photos unlock.'],
    [PAYMENTS_PATH, 'Play the bank', 'Settle a pending payment, refund one or charge it back.'],
  ];
  return html`<section>
    <h2>The tour</h2>
    <ol class="card tour">
      ${steps.map(
        ([path, title, text]) =>
          html`<li>
            <a href="${path}"
              ><span><b>${title}</b> <small>${text}</small></span></a
            >
          </li>`,
      )}
    </ol>
  </section>`;
}

function writeHero({ site, member }: SiteContext): Html {
  const status = member
    ? html`You are logged in as <strong>${member.profile.name}</strong> (${member.account.email}).`
    : html`You are <strong>not logged in</strong>.`;
  return html`<section class="hero">
    <h1>Try ${site.settings.name}</h1>
    <p>
      This is a demo: its members are made up, their portraits are drawn, and one browser is all you need.
    </p>
    <p>${status}</p>
    <form class="row" method="post" action="${LOGOUT_PATH}">
      <a class="button primary" href="${member ? '/members' : '/'}">Open the site</a>
      ${member && html`<button class="button">Log out</button>`}
    </form>
  </section>`;
}

async function otherSitesSection({ db, site }: SiteContext): Promise<Html> {
  const domains = DEMO_SITES.map(({ domain }) => domain).filter((domain) => domain !== site.domain);
  const others = (await db.select().from(sites).where(inArray(sites.domain, domains))).map(siteOf);
  return html`<section>
    <h2>Another site, the same server</h2>
    <p class="muted">Each site has its own name, colours, prices and members. No login crosses over.</p>
    ${others.map(
      ({ origin, domain, settings }) =>
        html`<a class="link alone" href="${origin + GUIDE_PATH}">Visit ${settings.name} on ${domain}</a>`,
    )}
  </section>`;
}

function affiliateSection(): Html {
  return html`<section>
    <h2>Play the affiliate</h2>
    <p class="muted">The demo’s networks hear of the sign-ups and sales that their links bring.</p>
    <a class="link alone" href="${POSTBACKS_PATH}">See the postbacks that they received</a>
  </section>`;
}

export async function guidePage(ctx: SiteContext, name: string): Promise<Page> {
  const demoSite = demoSiteOf(ctx.site);
  const logins = demoSite && [
    await featuredSection(ctx, demoSite),
    staffSection(),
    await signedUpSection(ctx),
    await answerSection(ctx, name),
  ];
  const main = html`<main>
    ${writeHero(ctx)}
    <div class="columns">
      ${writeTour(ctx.site)}
      <div>${logins} ${affiliateSection()} ${await otherSitesSection(ctx)}</div>
    </div>
  </main>`;
  return { title: 'Demo guide', tab: 'Guide', main };
}
