import {
  SHELL,
  sideOf,
  type Boot,
  type Catalogue,
  type LoadableRelease,
  type ReleaseDescriptor,
} from '@kindling/shared/manifest';
import { DEFAULT_LANGUAGE } from '@kindling/shared/rules';
import { presentLoggedIn } from '../accounts/presenter';
import type { Config } from '../base/config';
import { countUnreadMessages } from '../chat/counts';
import { presentOffers } from '../discounts/presenter';
import { presentCompany } from '../companies/company';
import type { SiteContext } from '../http/context';
import { countNewLikes } from '../likes/counts';
import { baseOf } from '../releases/files';
import type { Selected } from '../releases/selection';
import { presentSettings } from '../sites/presenter';

function presentLoadable(config: Config, release: ReleaseDescriptor, inOffice: boolean): LoadableRelease {
  const { name, id, container, entry, preload, languages, manifest, files } = release;
  const integrity = files[entry]?.integrity ?? '';
  return {
    name,
    id,
    base: baseOf(config, release),
    container,
    entry,
    integrity,
    preload,
    languages,
    manifest: sideOf(manifest, inOffice),
  };
}

/** Members are told nothing of a remote that serves the back office alone, so they never download it. */
function isOfUse({ name, manifest }: LoadableRelease): boolean {
  return name === SHELL || manifest.routes.length > 0 || Boolean(manifest.parcels?.length);
}

async function countUnread(ctx: SiteContext): Promise<Boot['unread']> {
  const { member } = ctx;
  if (!member) return { messages: 0, likes: 0 };
  return {
    messages: await countUnreadMessages({ ...ctx, member }),
    likes: await countNewLikes({ ...ctx, member }),
  };
}

/** All that a page needs to start, but for its route's data. */
export async function presentBoot(
  ctx: SiteContext,
  selected: Selected[],
  inOffice: boolean,
): Promise<Omit<Boot, 'data'>> {
  const { config, visitor } = ctx;
  const labels = selected.map(
    ({ release }) => release.labels[visitor.language] ?? release.labels[DEFAULT_LANGUAGE],
  );
  return {
    settings: await presentSettings(ctx),
    company: await presentCompany(ctx),
    language: visitor.language,
    user: ctx.member && presentLoggedIn(ctx, ctx.member),
    unread: await countUnread(ctx),
    offers: await presentOffers(ctx),
    releases: selected
      .map(({ release, fallback }) => ({
        ...presentLoadable(config, release, inOffice),
        fallback: fallback && presentLoadable(config, fallback, inOffice),
      }))
      .filter(isOfUse),
    labels: Object.assign({}, ...labels) as Catalogue,
    loadDeadline: config.REMOTE_DEADLINE_MS,
  };
}
