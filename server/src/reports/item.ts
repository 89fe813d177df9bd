import { and, eq, type SQL } from 'drizzle-orm';
import { takeTurn, type Db } from '../base/database';
import { announce } from '../base/events';
import { randomToken } from '../base/tokens';
import { chats, messages } from '../chat/tables';
import type { SiteServices } from '../http/context';
import { profiles } from '../members/tables';
import { filenamesOf, photoStorageKey, removePhotoFiles, storePhotoFiles } from '../photos/files';
import { photos, type PhotoRow } from '../photos/tables';
import { reports, type ItemKind, type ReportRow } from './tables';

/** What a report is about. */
export interface Item {
  kind: ItemKind;
  id: number;
}

export function itemOf({ itemKind, itemId }: ReportRow): Item | undefined {
  return itemKind && itemId ? { kind: itemKind, id: itemId } : undefined;
}

export function about({ kind, id }: Item): SQL | undefined {
  return and(eq(reports.itemKind, kind), eq(reports.itemId, id));
}

/** Makes the reports and decisions on an item take turns until the transaction ends. */
export function lockItem(db: Db, { kind, id }: Item): Promise<void> {
  return takeTurn(db, `reported ${kind} ${id}`);
}

/** A file's name is the permission to see it, so the names that have been handed out must stop working. */
async function renameFiles(tx: SiteServices, photo: PhotoRow): Promise<void> {
  const { db, site, storage } = tx;
  const names = filenamesOf(photo);
  const [full, thumb, blurred] = await Promise.all(
    [names.full, names.thumb, names.blurred].map((name) => storage.get(photoStorageKey(site.id, name), db)),
  );
  if (!full || !thumb || !blurred) return;

  const keys = { key: randomToken(), blurredKey: randomToken() };
  await db.update(photos).set(keys).where(eq(photos.id, photo.id));
  await tx.jobs.enqueue(db, removePhotoFiles, {
    site: site.id,
    key: photo.key,
    blurredKey: photo.blurredKey,
  });
  await storePhotoFiles(tx, keys, { full, thumb, blurred });
}

export async function renameAlbum(tx: SiteServices, id: number): Promise<void> {
  const album = await tx.db.select().from(photos).where(eq(photos.profileId, id)).for('update');
  for (const photo of album) await renameFiles(tx, photo);
}

async function withholdProfile(tx: SiteServices, id: number, withheld: boolean): Promise<void> {
  const changed = and(eq(profiles.id, id), eq(profiles.withheld, !withheld));
  const rows = await tx.db.update(profiles).set({ withheld }).where(changed).returning();
  if (!withheld || rows.length === 0) return;
  await renameAlbum(tx, id);
  await announce(tx, id, { type: 'account' });
}

async function withholdPhoto(tx: SiteServices, id: number, withheld: boolean): Promise<void> {
  const changed = and(eq(photos.id, id), eq(photos.withheld, !withheld));
  const [photo] = await tx.db.update(photos).set({ withheld }).where(changed).returning();
  if (!photo) return;
  if (withheld) await renameFiles(tx, photo);
  await announce(tx, photo.profileId, { type: 'account' });
}

async function withholdMessage(tx: SiteServices, id: number, withheld: boolean): Promise<void> {
  const [message] = await tx.db.update(messages).set({ withheld }).where(eq(messages.id, id)).returning();
  if (!message) return;
  const conversation = message.conversationId;
  for (const side of await tx.db.select().from(chats).where(eq(chats.conversationId, conversation))) {
    const change = { conversation, profile: side.partnerId, message: id };
    await announce(tx, side.profileId, { type: 'message-changed', ...change });
  }
}

const WITHHOLD = { profile: withholdProfile, photo: withholdPhoto, message: withholdMessage };

export function hideItem(tx: SiteServices, { kind, id }: Item): Promise<void> {
  return WITHHOLD[kind](tx, id, true);
}

export function unhideItem(tx: SiteServices, { kind, id }: Item): Promise<void> {
  return WITHHOLD[kind](tx, id, false);
}
