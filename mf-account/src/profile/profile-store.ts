import type { OwnProfile, ProfileChanges } from '@kindling/shared/contract';
import { api, ApiError } from '@kindling/shared/http';
import { perMember, session } from '@kindling/shared/session';
import { makeAutoObservable, observableRef } from 'mobx';

/** The member's own profile, as it is saved. */
export class ProfileStore {
  saved: OwnProfile | undefined = undefined;
  error: ApiError | undefined = undefined;
  /** Calls go one by one, so that the last answer is also the newest. */
  private queue: Promise<unknown> = Promise.resolve();

  constructor() {
    makeAutoObservable<this, 'queue'>(this, { saved: observableRef, queue: false }, { autoBind: true });
  }

  load(): void {
    this.error = undefined;
    this.queue = this.queue
      .then(() => api('GET /api/profile'))
      .then(
        ({ profile }) => this.show(profile),
        (error: unknown) => this.fail(error),
      );
  }

  save(changes: ProfileChanges): Promise<void> {
    const saving = this.queue.then(async () => {
      const { profile, user } = await api('PATCH /api/profile', { body: changes });
      this.show(profile);
      if (session.user.id === user.profile.id) session.user.set(user);
    });
    this.queue = saving.catch(() => undefined);
    return saving;
  }

  private show(profile: OwnProfile): void {
    this.saved = profile;
  }

  private fail(error: unknown): void {
    this.error = ApiError.from(error);
  }
}

export const ownProfile: () => ProfileStore = perMember(() => new ProfileStore());
