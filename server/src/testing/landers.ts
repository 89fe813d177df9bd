import { landerContent, type LanderContent } from '@kindling/shared/contract';
import { only } from '../base/database';
import { landerPublications, landers, type LanderRow } from '../landers/tables';
import type { TestServer } from './test-server';

type Wish = Pick<LanderRow, 'slug'> &
  Partial<Pick<LanderRow, 'template' | 'siteId'> & LanderContent & { liveFrom: Date }>;

/** A published lander. Gives its id. */
export async function aLander({ services, site }: TestServer, wish: Wish): Promise<number> {
  const { db, clock } = services;
  const { slug, template = 'gallery', siteId = site.id, liveFrom = clock.now() } = wish;
  const content = landerContent.parse(wish);
  const { id } = only(
    await db
      .insert(landers)
      .values({ siteId, template, slug, draft: content, createdAt: clock.now() })
      .returning(),
  );
  await db.insert(landerPublications).values({ landerId: id, content, author: 'A test', liveFrom });
  return id;
}
