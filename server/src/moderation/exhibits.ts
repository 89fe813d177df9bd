import type { ModerationCase } from '@kindling/shared/contract';
import { and, countDistinct, eq } from 'drizzle-orm';
import { only } from '../base/database';
import type { SiteServices } from '../http/context';
import { profiles } from '../members/tables';
import type { OfficeContext } from '../office/access';
import { albumOf } from '../photos/album';
import { filenamesOf, photoStorageKey } from '../photos/files';
import type { PhotoRow } from '../photos/tables';
import { describeProfile, evidenceFolder } from '../reports/evidence';
import { reports, type ReportRow } from '../reports/tables';
import { presentSanction, sanctionsOf } from './presenter';

type Evidence = ModerationCase['evidence'];

export const NO_EVIDENCE: Evidence = { about: '', photos: [], messages: [] };

async function pictureAt({ storage }: SiteServices, key: string): Promise<string | null> {
  const content = await storage.get(key);
  return content ? `data:image/webp;base64,${content.toString('base64')}` : null;
}

export async function showPhotos(
  ctx: SiteServices,
  album: PhotoRow[],
  size: 'full' | 'thumb',
): Promise<Evidence['photos']> {
  const shown = [];
  for (const photo of album) {
    const picture = await pictureAt(ctx, photoStorageKey(ctx.site.id, filenamesOf(photo)[size]));
    if (picture) shown.push({ id: photo.id, picture });
  }
  return shown;
}

/** The one way to a report's messages, so that every look at them is logged. */
export async function showEvidence(ctx: OfficeContext, report: ReportRow): Promise<Evidence> {
  const { id, evidence, profileId } = report;
  if (!evidence) return NO_EVIDENCE;
  const read = async (file: string | null): Promise<string | null> =>
    file && pictureAt(ctx, `${evidenceFolder(ctx.site.id, id)}/${file}`);

  const shown: Evidence = { about: evidence.profile.about, photos: [], messages: [] };
  for (const photo of evidence.photos) {
    const picture = await read(photo.file);
    if (picture) shown.photos.push({ id: photo.id, picture });
  }
  for (const { sender, text, attachment, file, sentAt, ...message } of evidence.messages) {
    shown.messages.push({
      id: message.id,
      by_member: sender === profileId,
      text,
      attachment: attachment?.kind ?? null,
      picture: await read(file),
      at: sentAt,
    });
  }
  if (profileId && shown.messages.length > 0) {
    ctx.audit.subject = profileId;
    ctx.audit.details = `Read the private messages of report ${id}.`;
  }
  return shown;
}

/** The member as they are now, with their record. */
export async function showMember(
  ctx: SiteServices,
  id: number,
): Promise<NonNullable<ModerationCase['member']>> {
  const { db } = ctx;
  const profile = only(await db.select().from(profiles).where(eq(profiles.id, id)));
  const { name, age, about } = describeProfile(ctx, profile);
  const album = (await albumOf(db, id)).filter(({ review }) => review !== 'removed');
  const reporters = await db
    .select({ count: countDistinct(reports.reporterId) })
    .from(reports)
    .where(and(eq(reports.profileId, id), eq(reports.source, 'report')));
  return {
    id,
    name,
    age,
    about,
    status: profile.status,
    fictional: profile.fictional,
    hidden: profile.withheld,
    album: await showPhotos(ctx, album, 'thumb'),
    reports: only(reporters).count,
    sanctions: (await sanctionsOf(ctx, id)).map((row) => presentSanction(row, name)),
  };
}
