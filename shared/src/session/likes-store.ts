import { api } from '@kindling/shared/http';
import { makeAutoObservable, observableRef } from 'mobx';
import type { AnswerOf, ProfileSummary } from '../contract';
import { MAX_LISTED_LIKES } from '../rules';
import { Fresh } from './fresh';

type Lists = Omit<AnswerOf<'GET /api/likes.php'>, 'new_likes'>;

export class LikesStore {
  /** Undefined until they are first loaded. */
  lists: Lists | undefined = undefined;

  /** What the member chose, here or elsewhere, which is newer than the profiles that were loaded before. */
  private readonly choices = new Map<number, boolean>();
  private readonly fresh = new Fresh(
    () => api('GET /api/likes.php'),
    (answer) => this.apply(answer),
  );

  constructor(public unseen: number) {
    makeAutoObservable<this, 'fresh'>(this, { lists: observableRef, fresh: false });
  }

  isLiked(profile: Pick<ProfileSummary, 'id' | 'liked'>): boolean {
    return this.choices.get(profile.id) ?? profile.liked;
  }

  refresh(): Promise<void> {
    return this.fresh.refresh();
  }

  /** Shows at once, and is undone if the server refuses. Gives whether it made a match. */
  async setLiked(id: number, liked: boolean): Promise<boolean> {
    this.choose(id, liked);
    try {
      const params = { id };
      if (liked) return (await api('PUT /api/likes/{id}', { params })).match;
      await api('DELETE /api/likes/{id}', { params });
      return false;
    } catch (error) {
      this.choose(id, !liked);
      throw error;
    }
  }

  /** Opening a profile clears the new mark of that member's like. */
  async markSeen(id: number): Promise<void> {
    await api('PUT /api/likes/{id}/seen', { params: { id } });
    await this.refresh();
  }

  private choose(id: number, liked: boolean): void {
    this.choices.set(id, liked);
  }

  /** Takes over the likes that were given or ended in another tab, or on another device. */
  private followChanges(before: ProfileSummary[], now: ProfileSummary[]): void {
    const missingFrom = (list: ProfileSummary[], { id }: ProfileSummary): boolean =>
      !list.some((other) => other.id === id);
    for (const profile of now) if (missingFrom(before, profile)) this.choose(profile.id, true);
    // A full list also loses likes that still hold.
    if (now.length === MAX_LISTED_LIKES) return;
    for (const profile of before) if (missingFrom(now, profile)) this.choose(profile.id, false);
  }

  private apply({ new_likes, ...lists }: AnswerOf<'GET /api/likes.php'>): void {
    if (this.lists) this.followChanges(this.lists.profiles, lists.profiles);
    this.lists = lists;
    this.unseen = new_likes;
  }
}
