import { reaction, untracked } from 'mobx';
import type { Boot, Office } from '../manifest';
import { ChatsStore } from './chats-store';
import { DismissalsStore } from './dismissals-store';
import { LanguageStore } from './language-store';
import { LikesStore } from './likes-store';
import { LiveEvents } from './live-events';
import { ModalStore } from './modal-store';
import { PushStore } from './push-store';
import { OffersStore } from './offers-store';
import { ProgressStore } from './progress-store';
import { SiteStore } from './site-store';
import { ToastStore } from './toast-store';
import { UserStore } from './user-store';

/** The state that the shell and all remotes have in common. There is one on a page. */
class Session {
  site!: SiteStore;
  language!: LanguageStore;
  user!: UserStore;
  progress!: ProgressStore;
  live!: LiveEvents;
  toasts!: ToastStore;
  modals!: ModalStore;
  dismissals!: DismissalsStore;
  push!: PushStore;
  office: Office | undefined;
  private inbox!: () => { chats: ChatsStore; likes: LikesStore };
  private ownOffers!: () => OffersStore;

  get chats(): ChatsStore {
    return this.inbox().chats;
  }

  get likes(): LikesStore {
    return this.inbox().likes;
  }

  get offers(): OffersStore {
    return this.ownOffers();
  }

  /** Called before anything renders, with what the server wrote into the page. */
  start({
    settings,
    company,
    user,
    unread,
    offers,
    office,
  }: Pick<Boot, 'settings' | 'company' | 'user' | 'unread' | 'offers' | 'office'>): void {
    this.office = office;
    this.site = new SiteStore(settings, company);
    this.language = new LanguageStore(this.site);
    this.user = new UserStore(user);
    this.progress = new ProgressStore();
    this.live = new LiveEvents();
    this.toasts = new ToastStore();
    this.modals = new ModalStore();
    this.dismissals = new DismissalsStore();
    this.push = new PushStore(settings.push_public_key);
    this.inbox = perMember(() => {
      const known = this.user.current === user ? unread : { messages: 0, likes: 0 };
      return { chats: new ChatsStore(known.messages, this.toasts), likes: new LikesStore(known.likes) };
    });
    this.inbox();
    reaction(
      () => this.user.id,
      (_id, before) => this.modals.changeMember(before === undefined),
    );
    this.ownOffers = perMember(
      () => new OffersStore(this.user, this.user.current === user ? offers : undefined),
    );
    this.ownOffers();
  }
}

export const session = new Session();

/**
 * Keeps a store for as long as the same member is logged in, across pages, and then starts a new one.
 * So no package has to clear anything at logout.
 */
export function perMember<Store>(create: () => Store): () => Store {
  let kept: { login: object; store: Store } | undefined;
  return () => {
    const { login } = session.user;
    if (kept?.login !== login) kept = { login, store: untracked(create) };
    return kept.store;
  };
}
