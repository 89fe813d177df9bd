import type { AnswerOf } from '@kindling/shared/contract';
import type { Boot, ReleaseDescriptor } from '@kindling/shared/manifest';
import { DRAFT_PARAMETER, STUDIO_DRAFT } from '@kindling/shared/rules';
import type { FastifyRequest } from 'fastify';
import type { Html } from '../base/html';
import type { SiteServices } from '../http/context';
import { findDraft } from '../landers/draft-links';
import { defaultTexts } from '../landers/studio/templates';
import type { ReleaseTexts } from './release-texts';
import { writeRibbon } from './ribbons';
import type { Subject } from './subject';

function landerIn({
  data,
}: Pick<Boot, 'data'>): AnswerOf<'GET /api/landers/{template}'>['lander'] | undefined {
  const [, answer] = Object.entries(data).find(([address]) => address.startsWith('/api/landers/')) ?? [];
  return (answer as AnswerOf<'GET /api/landers/{template}'> | undefined)?.lander;
}

/** A split test may show another template than the address names, and that one's calls are not the route's. */
export function callsOfVariant({ manifest }: ReleaseDescriptor, data: Boot['data']): string[] {
  const shown = landerIn({ data })?.template;
  const calls = manifest.templates?.find(({ name }) => name === shown)?.data ?? [];
  return calls.filter((address) => !(address in data));
}

/** A lander is known by its headline, its lead and its first picture. Any other page gets nothing. */
export async function landerSubject(
  texts: ReleaseTexts,
  release: ReleaseDescriptor | undefined,
  pathname: string,
  boot: Boot,
): Promise<Partial<Subject>> {
  const lander = pathname.startsWith('/landers/') ? landerIn(boot) : undefined;
  const template = release?.manifest.templates?.find(({ name }) => name === lander?.template);
  if (!lander || !release || !template) return {};
  const { name: site, cdn_prefix, description } = boot.settings;
  const { headline, lead } = {
    ...(await defaultTexts(texts, release, template, { language: boot.language, site })),
    ...lander.texts,
  };
  const [picture] = lander.pictures;
  return {
    title: headline ? `${site} · ${headline}` : site,
    description: lead ?? description,
    picture: picture && cdn_prefix + picture,
  };
}

/** Marks a page that was opened by a draft's link. The studio's own preview needs no mark. */
export async function writeDraftRibbons(
  ctx: SiteServices,
  request: FastifyRequest,
  pathname: string,
): Promise<Html[]> {
  const ticket = (request.query as Record<string, unknown>)[DRAFT_PARAMETER];
  if (!pathname.startsWith('/landers/') || typeof ticket !== 'string' || ticket === STUDIO_DRAFT) return [];
  const words = (await findDraft(ctx, request.server.signer, ticket))
    ? { title: 'Draft', text: 'Only those with this link see it.' }
    : { title: 'This link has expired', text: 'You are not seeing the draft. Ask for a new link.' };
  return [
    writeRibbon({
      ...words,
      kind: 'preview',
      language: 'en',
      action: 'Open the live page',
      address: pathname,
    }),
  ];
}
