import type { Boot } from '@kindling/shared/manifest';
import type { Featured } from '../members/landing';
import type { Subject } from './subject';

/** A member's landing page is shared under their name. Their photo stays out, as a preview cannot label it. */
export function aboutFeaturedMember(subject: Subject, { data, settings }: Boot): Subject {
  const [, answer] =
    Object.entries(data).find(([address]) => /^\/api\/members\/[^/]+\/landing$/.test(address)) ?? [];
  const featured = (answer as { featured: Featured } | undefined)?.featured;
  return featured ? { ...subject, title: `${settings.name} · ${featured.title}` } : subject;
}
