import { html, type Html } from '../../base/html';
import type { SiteContext } from '../../http/context';
import { DEMO_PASSWORD } from '../seed/credentials';
import type { DemoSite } from '../seed/sites';
import { findLogins, seededLogin, signedUpLogins, type Login } from './logins';
import { GUIDE_PATH, LOGIN_PATH } from './paths';

function writeLogin({ site }: SiteContext, { profile, photo }: Login, note: string): Html {
  const avatar = photo
    ? html`<img class="avatar" src="${site.settings.cdn_prefix + photo.thumb_filename}" alt="" />`
    : html`<span class="avatar" aria-hidden="true">${Array.from(profile.name)[0]}</span>`;
  return html`<li>
    <button class="card login" name="member" value="${profile.id}">
      ${avatar}<span><b>Log in as ${profile.name}</b> <small>${note}</small></span>
    </button>
  </li>`;
}

function writeLogins(ctx: SiteContext, logins: Login[], noteOn: (login: Login) => string): Html {
  return html`<form method="post" action="${LOGIN_PATH}">
    <ul class="logins">
      ${logins.map((login) => writeLogin(ctx, login, noteOn(login)))}
    </ul>
  </form>`;
}

function standingOf({ profile, credits }: Login): string {
  return `${profile.premium ? 'Premium' : 'Free'} member with ${credits} ${credits === 1 ? 'credit' : 'credits'}`;
}

function acquaintanceOf({ profile, contacted }: Login): string {
  return contacted ? 'You liked them or wrote to them' : (profile.city ?? profile.country);
}

export async function featuredSection(ctx: SiteContext, { featured }: DemoSite): Promise<Html> {
  const found = [await seededLogin(ctx, featured.free), await seededLogin(ctx, featured.premium)];
  const logins = found.filter((login) => login !== undefined);
  return html`<section>
    <h2>Log in with one click</h2>
    ${writeLogins(ctx, logins, standingOf)}
    <p class="muted">
      Or use the login form, with ${logins.map((login) => login.email).join(' or ')} and the password
      <b>${DEMO_PASSWORD}</b>.
    </p>
  </section>`;
}

export async function signedUpSection(ctx: SiteContext): Promise<Html | undefined> {
  const logins = await signedUpLogins(ctx);
  if (logins.length === 0) return undefined;
  return html`<section>
    <h2>Back to your own account</h2>
    ${writeLogins(ctx, logins, (login) => login.email)}
  </section>`;
}

export async function answerSection(ctx: SiteContext, name: string): Promise<Html> {
  const logins = await findLogins(ctx, name);
  const nobody = html`<p class="notice">
    No other member with an account has “${name}” in their name. Fictional profiles have no account.
  </p>`;
  return html`<section id="answer">
    <h2>Answer yourself</h2>
    <p class="muted">
      Nobody here writes back by themselves. Log in as the other member to reply or like back.
    </p>
    <form class="find" role="search" action="${GUIDE_PATH}#answer">
      <label for="name">Member’s name</label>
      <input id="name" name="name" type="search" value="${name}" autocomplete="off" />
      <button class="button">Find</button>
    </form>
    ${logins.length > 0 ? writeLogins(ctx, logins, acquaintanceOf) : nobody}
  </section>`;
}
