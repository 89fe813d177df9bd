import type { CaseKind, ModerationCase } from '@kindling/shared/contract';
import { and, eq, or } from 'drizzle-orm';
import { notFound } from '../base/refusal';
import { profiles } from '../members/tables';
import type { OfficeContext } from '../office/access';
import { albumOf } from '../photos/album';
import { about, itemOf } from '../reports/item';
import { reports } from '../reports/tables';
import { findPhoto, findReport } from './decide';
import { NO_EVIDENCE, showEvidence, showMember, showPhotos } from './exhibits';
import { presentSanction } from './presenter';
import { notices, sanctions } from './tables';

const BLANK = { item: null, statements: [], location: null, version: '', sanction: null };

async function reportCase(ctx: OfficeContext, id: number): Promise<ModerationCase> {
  const report = await findReport(ctx, id);
  const { status, profileId, source } = report;
  const item = itemOf(report);
  const closedWithIt = item && status === 'open' ? and(about(item), eq(reports.status, 'open')) : undefined;
  const said = await ctx.db
    .select({ report: reports, reporter: profiles.name, notice: notices })
    .from(reports)
    .leftJoin(profiles, eq(profiles.id, reports.reporterId))
    .leftJoin(notices, eq(notices.reportId, reports.id))
    .where(or(eq(reports.id, id), closedWithIt))
    .orderBy(reports.id);
  const unnamed = { report: 'An erased member', notice: 'Anonymous', flag: 'Automatic check' }[source];
  return {
    ...BLANK,
    status,
    item: item ?? null,
    statements: said.map(({ report: { reason, details, createdAt }, reporter, notice }) => ({
      from: [reporter, notice?.name, notice?.email].filter(Boolean).join(', ') || unnamed,
      reason,
      text: details,
      at: createdAt.toISOString(),
    })),
    location: said[0]?.notice?.location ?? null,
    member: profileId === null ? null : await showMember(ctx, profileId),
    evidence: await showEvidence(ctx, report),
  };
}

async function photoCase(ctx: OfficeContext, id: number): Promise<ModerationCase> {
  const photo = await findPhoto(ctx, id);
  return {
    ...BLANK,
    status: photo.review === null ? 'approved' : photo.review === 'removed' ? 'removed' : 'open',
    item: { kind: 'photo', id },
    member: await showMember(ctx, photo.profileId),
    evidence: { ...NO_EVIDENCE, photos: await showPhotos(ctx, [photo], 'full') },
    version: photo.blurredKey,
  };
}

async function appealCase(ctx: OfficeContext, id: number): Promise<ModerationCase> {
  const [row] = await ctx.db
    .select()
    .from(sanctions)
    .where(and(eq(sanctions.id, id), eq(sanctions.siteId, ctx.site.id)));
  if (!row?.appeal || !row.appealedAt) throw notFound();
  const member = await showMember(ctx, row.profileId);
  const report = row.reportId === null ? undefined : await findReport(ctx, row.reportId);
  const kept = report ? await showEvidence(ctx, report) : NO_EVIDENCE;
  const removedPhotos = (await albumOf(ctx.db, member.id)).filter(
    (photo) =>
      row.removed.some((content) => content.kind === 'photo' && content.id === photo.id) &&
      !kept.photos.some((copy) => copy.id === photo.id),
  );
  const statements = [
    report && { from: 'The report', reason: report.reason, text: report.details, at: report.createdAt },
    { from: member.name, reason: null, text: row.appealText, at: row.appealedAt },
    row.answeredAt && { from: 'The answer', reason: null, text: row.answer, at: row.answeredAt },
  ];
  return {
    ...BLANK,
    status: row.appeal,
    item: (report && itemOf(report)) ?? null,
    statements: statements.flatMap((said) => (said ? { ...said, at: said.at.toISOString() } : [])),
    member,
    evidence: {
      about: row.removed.find(({ text }) => text)?.text ?? kept.about,
      photos: [...kept.photos, ...(await showPhotos(ctx, removedPhotos, 'full'))],
      messages: kept.messages,
    },
    sanction: presentSanction(row, member.name),
  };
}

export function showCase(ctx: OfficeContext, kind: CaseKind, id: number): Promise<ModerationCase> {
  return (kind === 'photo' ? photoCase : kind === 'appeal' ? appealCase : reportCase)(ctx, id);
}
