import type { Crop, Photo } from '@kindling/shared/contract';
import { api, ApiError } from '@kindling/shared/http';
import { i18n } from '@kindling/shared/i18n';
import { MAX_PHOTO_MEGABYTES } from '@kindling/shared/rules';
import { perMember, session } from '@kindling/shared/session';
import { makeAutoObservable, observableRef, runInAction } from 'mobx';

const MAX_PHOTO_BYTES = MAX_PHOTO_MEGABYTES * 1024 * 1024;

export interface Upload {
  id: number;
  name: string;
  /** How much of the file is sent, from 0 to 1. */
  share: number;
}

export interface RefusedFile {
  id: number;
  name: string;
  cause: string;
}

/** The member's own photos. Uploads go on while they look at other pages. */
export class AlbumStore {
  /** The main one first. Undefined until they are loaded. */
  photos: Photo[] | undefined = undefined;
  limit = 0;
  /** The ids of the photos that a report has hidden. */
  withheld: number[] = [];
  error: ApiError | undefined = undefined;
  uploads: Upload[] = [];
  refused: RefusedFile[] = [];
  private picked = 0;
  /** Files go one by one, so that they keep their order and no load overtakes them. */
  private queue = Promise.resolve();
  /** Orders are saved one by one too, but do not wait for a slow upload. */
  private ordering = Promise.resolve();

  constructor() {
    makeAutoObservable<this, 'queue' | 'ordering'>(
      this,
      { photos: observableRef, queue: false, ordering: false, positionOf: false },
      { autoBind: true },
    );
  }

  get isFull(): boolean {
    return (this.photos?.length ?? 0) >= this.limit;
  }

  load(): void {
    this.error = undefined;
    this.queue = this.queue.then(async () => {
      await this.ordering;
      try {
        const { photos, limit, withheld } = await api('GET /api/photos');
        runInAction(() => (this.withheld = withheld));
        this.show(photos, limit);
      } catch (error) {
        runInAction(() => (this.error = ApiError.from(error)));
      }
    });
  }

  add(files: File[]): void {
    this.refused = [];
    for (const file of files) {
      const id = this.picked++;
      this.uploads.push({ id, name: file.name, share: 0 });
      this.queue = this.queue.then(async () =>
        this.finish(id, file, this.causeAgainst(file) ?? (await this.send(id, file))),
      );
    }
  }

  async remove({ id }: Photo): Promise<void> {
    await api('DELETE /api/photos/{id}', { params: { id } }).catch((error: unknown) => {
      // Another tab was first.
      if (ApiError.from(error).status !== 404) throw error;
    });
    this.show((this.photos ?? []).filter((photo) => photo.id !== id));
  }

  async crop({ id }: Photo, crop: Crop | null): Promise<void> {
    const { photo } = await api('PUT /api/photos/{id}/crop', { params: { id }, body: { crop } });
    this.show((this.photos ?? []).map((old) => (old.id === id ? photo : old)));
  }

  positionOf(id: number): number {
    return (this.photos ?? []).findIndex((photo) => photo.id === id);
  }

  /** Rearranges the photos on screen only. Gives whether that changed anything. */
  move(id: number, position: number): boolean {
    const photos = [...(this.photos ?? [])];
    const from = this.positionOf(id);
    if (from < 0 || from === position || !photos[position]) return false;
    photos.splice(position, 0, ...photos.splice(from, 1));
    this.show(photos);
    return true;
  }

  saveOrder(): void {
    const ids = (this.photos ?? []).map(({ id }) => id);
    this.ordering = this.ordering
      .then(() => api('PUT /api/photos/order', { body: { ids } }))
      .catch((error: unknown) => {
        session.toasts.error(error);
        this.load();
      });
  }

  /** Spares the member an upload that the server is sure to refuse. */
  private causeAgainst({ size }: File): string | undefined {
    if (this.isFull) return i18n.t('account.photos.refused.limit', { limit: this.limit });
    if (size === 0) return i18n.t('account.photos.refused.empty');
    if (size <= MAX_PHOTO_BYTES) return undefined;
    return i18n.t('account.photos.refused.size', { megabytes: MAX_PHOTO_MEGABYTES });
  }

  /** Gives the photo, or why it was refused. */
  private async send(id: number, file: File): Promise<Photo | string> {
    const body = new FormData();
    body.set('photo', file);
    try {
      return (await api('POST /api/photos', { body }, { onProgress: (share) => this.advance(id, share) }))
        .photo;
    } catch (error) {
      return ApiError.from(error).message;
    }
  }

  private advance(id: number, share: number): void {
    const upload = this.uploads.find((candidate) => candidate.id === id);
    if (upload) upload.share = share;
  }

  private finish(id: number, { name }: File, outcome: Photo | string): void {
    this.uploads = this.uploads.filter((upload) => upload.id !== id);
    if (typeof outcome === 'string') this.refused.push({ id, name, cause: outcome });
    else this.show([...(this.photos ?? []), outcome]);
  }

  private show(photos: Photo[], limit = this.limit): void {
    this.photos = photos;
    this.limit = limit;
    const profile = session.user.current?.profile;
    const [first = null] = photos;
    const main = first && this.withheld.includes(first.id) ? null : first;
    if (profile && profile.main_image?.filename !== main?.filename) {
      session.user.update({ profile: { ...profile, main_image: main } });
    }
  }
}

export const ownAlbum: () => AlbumStore = perMember(() => new AlbumStore());
