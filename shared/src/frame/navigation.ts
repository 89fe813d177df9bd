import { getReleases, hasRoute } from '@kindling/shared/router';
import { session } from '@kindling/shared/session';
import type { MessageId } from '@kindling/shared/i18n';
import type { NavigationItem } from '../manifest';

export interface ShownItem extends NavigationItem {
  label: MessageId;
  shortLabel?: MessageId;
}

/** What the visitor's releases put in one place of the frame, in order. */
export function navigationAt(place: NavigationItem['place']): ShownItem[] {
  const audience = session.user.current?.paid_user ? 'premium' : 'free';
  const items = getReleases()
    .flatMap((release) => release.manifest.navigation ?? [])
    .filter(
      (item) => item.place === place && hasRoute(item.route) && (item.audience ?? audience) === audience,
    );
  return items.sort((a, b) => a.order - b.order) as ShownItem[];
}
