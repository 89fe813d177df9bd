import type { Content } from '@kindling/shared/contract';
import { and, eq, isNull, sql } from 'drizzle-orm';
import { announce } from '../base/events';
import { messages } from '../chat/tables';
import type { SiteServices } from '../http/context';
import { profiles, type ProfileRow } from '../members/tables';
import { albumOf } from '../photos/album';
import { photos } from '../photos/tables';
import { about, hideItem, lockItem, unhideItem, type Item } from '../reports/item';
import { reports } from '../reports/tables';
import { sanctions, type Removed } from './tables';

/** It goes to the end of the album, so that the next photo can be the main one. */
async function markRemoved({ db }: SiteServices, owner: number, id: number): Promise<boolean> {
  const album = await albumOf(db, owner);
  if (!album.some((photo) => photo.id === id)) return false;
  const position = (album.at(-1)?.position ?? 0) + 1;
  await db.update(photos).set({ review: 'removed', position }).where(eq(photos.id, id));
  return true;
}

/** Gives nothing for what is gone already, or is not the owner's. */
export async function removeContent(
  tx: SiteServices,
  owner: ProfileRow,
  { kind, id }: Content,
): Promise<Removed | undefined> {
  const { db } = tx;
  if (kind === 'about') {
    if (!owner.about) return undefined;
    await db.update(profiles).set({ about: '' }).where(eq(profiles.id, owner.id));
    return { kind, id: owner.id, text: owner.about };
  }

  const item = { kind, id };
  await lockItem(db, item);
  const isOwn =
    kind === 'photo'
      ? await markRemoved(tx, owner.id, id)
      : (await db.$count(messages, and(eq(messages.id, id), eq(messages.senderId, owner.id)))) > 0;
  if (!isOwn) return undefined;
  await hideItem(tx, item);
  await announce(tx, owner.id, { type: 'account' });
  await db
    .update(reports)
    .set({ status: 'upheld', decidedAt: tx.clock.now() })
    .where(and(about(item), eq(reports.status, 'open')));
  return item;
}

/** Whether a sanction that still stands took it away. */
export async function isRemoved({ db }: SiteServices, owner: number, { kind, id }: Item): Promise<boolean> {
  const holds = sql`${sanctions.removed} @> ${JSON.stringify([{ kind, id }])}::text::jsonb`;
  return (
    (await db.$count(sanctions, and(eq(sanctions.profileId, owner), isNull(sanctions.liftedAt), holds))) > 0
  );
}

/** An About text that was written since is left alone. */
export async function restoreContent(tx: SiteServices, owner: number, removed: Removed): Promise<void> {
  const { db } = tx;
  const { kind, id, text = '' } = removed;
  if (kind === 'about') {
    await db
      .update(profiles)
      .set({ about: text })
      .where(and(eq(profiles.id, owner), eq(profiles.about, '')));
    return;
  }
  const item = { kind, id };
  await lockItem(db, item);
  if (await isRemoved(tx, owner, item)) return;
  if (kind === 'photo') await db.update(photos).set({ review: null }).where(eq(photos.id, id));
  await db
    .update(reports)
    .set({ status: 'cleared' })
    .where(and(about(item), eq(reports.status, 'upheld')));
  await unhideItem(tx, item);
}
