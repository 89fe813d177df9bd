import { api } from '@kindling/shared/http';
import { makeAutoObservable, observableRef } from 'mobx';
import type { User } from '../contract';
import { Fresh } from './fresh';

export class UserStore {
  /** A new object for each login and logout. Whatever is kept for a member ends with it. */
  login: object = {};

  private readonly fresh = new Fresh(
    async () => this.current && (await api('GET /api/user.php')).user,
    (user) => this.set(user),
  );

  constructor(public current: User | null) {
    makeAutoObservable<this, 'fresh'>(this, { current: observableRef, login: observableRef, fresh: false });
  }

  /** The member's profile id. */
  get id(): number | undefined {
    return this.current?.profile.id;
  }

  set(user: User | null): void {
    this.fresh.changed();
    if (user?.profile.id !== this.id) this.login = {};
    this.current = user;
  }

  /** For what an answer has just told, such as the balance after a message. */
  update(changes: Partial<User>): void {
    if (this.current) this.set({ ...this.current, ...changes });
  }

  refresh(): Promise<void> {
    return this.fresh.refresh();
  }

  async logIn(email: string, password: string): Promise<void> {
    this.set((await api('POST /api/user.php', { body: { email, password } })).user);
  }
}
