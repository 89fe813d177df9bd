import { landerContent, type LanderContent } from '@kindling/shared/contract';
import { DAY, fromNow } from '../../base/clock';
import { only } from '../../base/database';
import type { SiteServices } from '../../http/context';
import { landerPublications, landers } from '../../landers/tables';
import { MAIN_SITE } from './sites';

interface DemoLander {
  template: string;
  slug: string;
  /** Each with the day of its publication, counted from today. The last is the draft too. */
  versions: [day: number | null, content: Partial<LanderContent>][];
}

const SUMMER = {
  en: {
    headline: 'Long evenings are better with two',
    lead: 'See who else has no plans yet.',
    action: 'Have a look',
  },
  nl: {
    headline: 'Lange avonden zijn leuker met z’n tweeën',
    lead: 'Kijk wie er ook nog geen plannen heeft.',
    action: 'Neem een kijkje',
  },
  de: {
    headline: 'Lange Abende sind zu zweit schöner',
    lead: 'Sieh nach, wer auch noch nichts vorhat.',
    action: 'Umschauen',
  },
};

function saying(
  headline: string,
  lead: string,
  colors: LanderContent['colors'] = {},
): Partial<LanderContent> {
  return { texts: { en: { headline, lead } }, colors };
}

const ON_MAIN_SITE: DemoLander[] = [
  {
    template: 'gallery',
    slug: 'summer',
    versions: [
      [-45, saying('Meet someone this summer', 'See who else has no plans yet.')],
      [-35, { texts: SUMMER }],
    ],
  },
  {
    template: 'iconslanding',
    slug: 'summer',
    versions: [
      [
        -35,
        saying('What does your summer look like?', 'Pick a few favourites, and start from there.', {
          background: '#FFD9A0',
        }),
      ],
    ],
  },
  {
    template: 'tinderswipe',
    slug: 'weekend',
    versions: [[-35, saying('Free this weekend?', 'Start with a yes or a no.')]],
  },
  {
    template: 'maplanding',
    slug: 'nearby',
    versions: [[7, saying('Start close to home', 'Choose your region.')]],
  },
  {
    template: 'iconslanding',
    slug: 'autumn',
    versions: [[null, saying('Rainy days, good company', 'What would you stay in for?')]],
  },
];

const ON_NICHE_SITE: DemoLander[] = [
  {
    template: 'gallery',
    slug: 'bbw-summer',
    versions: [
      [
        -35,
        {
          texts: {
            nl: { headline: 'Volop zomer', lead: 'Daten met een maatje meer, zonder gedoe.' },
            en: { headline: 'A summer with curves', lead: 'Come as you are.' },
          },
        },
      ],
    ],
  },
];

/** Gives the ids by address, such as `gallery/summer`. Those that are live have been so for over a month. */
export async function seedLanders({ db, clock, site }: SiteServices): Promise<Record<string, number>> {
  const ids: Record<string, number> = {};
  for (const { template, slug, versions } of site.domain === MAIN_SITE.domain
    ? ON_MAIN_SITE
    : ON_NICHE_SITE) {
    const draft = landerContent.parse(versions.at(-1)?.[1]);
    const values = { siteId: site.id, template, slug, draft, createdAt: fromNow(clock, -45 * DAY) };
    const { id } = only(await db.insert(landers).values(values).returning());
    for (const [day, content] of versions) {
      if (day === null) continue;
      await db.insert(landerPublications).values({
        landerId: id,
        content: landerContent.parse(content),
        author: 'Demo marketing',
        liveFrom: fromNow(clock, day * DAY),
      });
    }
    ids[`${template}/${slug}`] = id;
  }
  return ids;
}
