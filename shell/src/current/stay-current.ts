import { api, whenLoggedOut } from '@kindling/shared/http';
import { i18n } from '@kindling/shared/i18n';
import { LOCALE_COOKIE } from '@kindling/shared/rules';
import { session } from '@kindling/shared/session';
import { reaction } from 'mobx';
import { followMember } from './follow-member';
import { joinTabs, type TabMessage, type Tabs } from './tabs';

/** What fails here is asked again by the next poll or page. */
function ignore(): void {
  return undefined;
}

/** The server is asked, since the other tab's word may be out of date. Its refusal logs this tab out. */
async function settleLogin(tabs: Tabs): Promise<void> {
  const known = session.user.id;
  session.user.set((await api('GET /api/user.php')).user);
  // The other tab is the one that is behind: its page was written before the login, and started after it.
  if (session.user.id === known) tabs.tell({ type: 'login', member: known });
}

function hear(message: TabMessage, tabs: Tabs): void {
  if (message.type === 'login' && message.member !== session.user.id) settleLogin(tabs).catch(ignore);
  if (message.type === 'language') session.language.show(message.language).catch(ignore);
  if (message.type === 'event' && message.member === session.user.id) session.live.emit(message.event);
}

/** The page was written for a visitor, so it lacks the member's counts and maybe their language. */
function welcome(): void {
  const { user, chats, likes, language } = session;
  const hasChosen = document.cookie.split('; ').some((cookie) => cookie.startsWith(`${LOCALE_COOKIE}=`));
  if (user.current && !hasChosen) language.show(user.current.language).catch(ignore);
  for (const store of [chats, likes]) store.refresh().catch(ignore);
}

/** Keeps the session in step with the server and with the site's other tabs. Gives the function that stops that. */
export function stayCurrent(): () => void {
  const tabs: Tabs = joinTabs((message) => hear(message, tabs));
  let stopFollowing: (() => void) | undefined;
  let followedSince = 0;

  function follow(member: number | undefined): void {
    tabs.tell({ type: 'login', member });
    followedSince = performance.now();
    stopFollowing?.();
    stopFollowing = member === undefined ? undefined : followMember(member, tabs);
  }

  // A call from before a login says nothing about that login.
  whenLoggedOut((askedAt) => {
    if (askedAt >= followedSince) session.user.set(null);
  });
  follow(session.user.id);
  const stops = [
    reaction(
      () => session.user.id,
      (member) => {
        follow(member);
        if (member !== undefined) welcome();
      },
    ),
    reaction(
      () => i18n.language,
      (language) => tabs.tell({ type: 'language', language }),
    ),
  ];
  return () => {
    for (const stop of stops) stop();
    stopFollowing?.();
    tabs.close();
  };
}
