import { landerContent, type PublicProfile, type ShownLander } from '@kindling/shared/contract';
import type { SiteContext } from '../http/context';
import { findLatest } from '../members/finding';
import { ifShown, presentSummaries } from '../members/presenter';
import type { LiveLander } from './live';

const PROFILES_PER_GENDER = 12;

/** A language that the marketer left out gets the template's own texts, so that no page mixes two. */
export function presentLander(
  { visitor }: SiteContext,
  template: string,
  live: LiveLander | undefined,
): ShownLander {
  const content = live?.content ?? landerContent.parse({});
  return {
    ...content,
    id: live?.id ?? null,
    template: live?.template ?? template,
    texts: content.texts[visitor.language] ?? {},
  };
}

/** Those with a photo whom any visitor may see, women and men in turn. A member gets the same. */
export async function publicProfiles(ctx: SiteContext): Promise<PublicProfile[]> {
  const viewer = { ...ctx, member: null };
  const women = await findLatest(viewer, { gender: 'female' }, PROFILES_PER_GENDER);
  const men = await findLatest(viewer, { gender: 'male' }, PROFILES_PER_GENDER);
  const rows = Array.from({ length: PROFILES_PER_GENDER }, (_, turn) => [women[turn], men[turn]])
    .flat()
    .filter((row) => row !== undefined);
  return (await presentSummaries(viewer, rows))
    .map((summary, index) => ({ ...summary, about: ifShown(viewer, 'about', rows[index]?.about) ?? '' }))
    .filter(({ main_image }) => main_image);
}
