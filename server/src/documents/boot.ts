import type { Boot, Catalogue, LoadableRelease, ReleaseDescriptor } from '@kindling/shared/manifest';
import { DEFAULT_LANGUAGE } from '@kindling/shared/rules';
import { presentUser } from '../accounts/presenter';
import { countUnreadMessages } from '../chat/counts';
import type { SiteContext } from '../http/context';
import { countNewLikes } from '../likes/counts';
import { baseOf } from '../releases/files';
import { presentSettings } from '../sites/presenter';

function presentLoadable(release: ReleaseDescriptor): LoadableRelease {
  const { name, id, container, entry, preload, languages, manifest, files } = release;
  return {
    name,
    id,
    base: baseOf(release),
    container,
    entry,
    integrity: files[entry]?.integrity ?? '',
    preload,
    languages,
    manifest,
  };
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
  releases: ReleaseDescriptor[],
): Promise<Omit<Boot, 'data'>> {
  const { language } = ctx.visitor;
  const labels = releases.map(({ labels }) => labels[language] ?? labels[DEFAULT_LANGUAGE]);
  return {
    settings: await presentSettings(ctx),
    language,
    user: ctx.member && (await presentUser(ctx, ctx.member)),
    unread: await countUnread(ctx),
    releases: releases.map(presentLoadable),
    labels: Object.assign({}, ...labels) as Catalogue,
    loadDeadline: ctx.config.REMOTE_DEADLINE_MS,
  };
}
