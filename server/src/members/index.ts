import type { FastifyRequest } from 'fastify';
import { MINUTE } from '../base/clock';
import type { SiteContext } from '../http/context';
import type { Domain } from '../http/domain';
import { memberAsCaller } from '../http/idempotency';
import { enforceLimit } from '../http/rate-limit';
import { readNote } from '../notes/note';
import { listBlocked } from './block-list';
import { block, unblock } from './blocks';
import { interestsAmong } from './fit';
import { findFeatured } from './landing';
import { findMatches, ownAnswers, suggestToNewcomer } from './match-finder';
import { memberData } from './personal-data';
import { presentProfile } from './presenter';
import { relatedTo } from './related';
import { searchMembers } from './search';
import { findSimilar } from './similar';
import { requireVisible, standingOf } from './visibility';

/** For each call: more than a person asks, and little for a scraper. */
const limit = { max: 120, window: MINUTE };

/** Members who share an address must not use up each other's turns. */
function limitViewer(ctx: SiteContext, name: string, request: FastifyRequest): Promise<void> {
  return enforceLimit(ctx, name, limit, request, ctx.member ? memberAsCaller(ctx.member.id) : undefined);
}

export const membersDomain: Domain = {
  name: 'members',
  personalData: memberData,
  routes(api) {
    api.anyone('GET /api/members', async (ctx, { query, request }) => {
      await limitViewer(ctx, 'search', request);
      return searchMembers(ctx, query);
    });
    api.member('GET /api/similar-members', { limit, handle: (ctx, { query }) => findSimilar(ctx, query) });

    api.member('GET /api/match-finder/answers', (ctx) => Promise.resolve({ answers: ownAnswers(ctx) }));
    api.member('GET /api/match-finder', {
      limit,
      handle: async (ctx, { query }) => ({ results: await findMatches(ctx, query) }),
    });
    api.member('GET /api/signup-matches', {
      limit,
      handle: (ctx, { query }) => suggestToNewcomer(ctx, query.liked),
    });

    api.anyone('GET /api/members/{id}', async (ctx, { params: { id }, request }) => {
      await limitViewer(ctx, 'profile', request);
      const standing = await standingOf(ctx, id);
      requireVisible(standing);
      const own = ctx.member && ctx.member.id !== id ? ctx.member.profile.interests : [];
      return {
        profile: await presentProfile(ctx, standing),
        shared_interests: interestsAmong(ctx, standing.profile, own),
        note: await readNote(ctx, id),
      };
    });
    api.anyone('GET /api/members/{id}/landing', async (ctx, { params, request }) => {
      await limitViewer(ctx, 'profile', request);
      return { featured: await findFeatured(ctx, params.id) };
    });
    api.member('GET /api/members/{id}/related', {
      limit,
      async handle(ctx, { params }) {
        const standing = await standingOf(ctx, params.id);
        requireVisible(standing);
        return { results: await relatedTo(ctx, standing.profile) };
      },
    });

    api.member('GET /api/blocks', async (ctx) => ({ profiles: await listBlocked(ctx) }));
    api.member('PUT /api/blocks/{id}', { limit, handle: (tx, { params }) => block(tx, params.id) });
    api.member('DELETE /api/blocks/{id}', { limit, handle: (tx, { params }) => unblock(tx, params.id) });
  },
};
