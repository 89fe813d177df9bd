import { loadMember } from '../accounts/member';
import { presentUser } from '../accounts/presenter';
import { MINUTE } from '../base/clock';
import type { Domain } from '../http/domain';
import { editProfile } from './edit';
import { resolveLocation } from './location';
import { presentOwnProfile } from './presenter';

export const ownProfileDomain: Domain = {
  name: 'profile',
  routes(api) {
    api.member('GET /api/profile', ({ member }) =>
      Promise.resolve({ profile: presentOwnProfile(member.profile) }),
    );

    api.member('PATCH /api/profile', {
      limit: { max: 60, window: MINUTE },
      prepare: ({ site }, { body }) => resolveLocation(site, body.location),
      async handle(tx, { body, prepared }) {
        await editProfile(tx, body, prepared);
        const member = await loadMember(tx.db, tx.member.id);
        return { profile: presentOwnProfile(member.profile), user: await presentUser(tx, member) };
      },
    });
  },
};
