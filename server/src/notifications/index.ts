import { z } from 'zod';
import type { Api } from '../http/api';
import { siteContext } from '../http/context';
import type { Domain } from '../http/domain';
import { sendNotice, sweepAgenda } from './jobs';
import { mailEventRoute } from './mail-events';
import { notificationData } from './personal-data';
import { setSwitch, switchesOf } from './switches';
import { ONE_CLICK_PATH, unsubscribe, UNSUBSCRIBE_PAGE } from './unsubscribe';

const querystring = z.object({ token: z.string().max(200).default('') });

interface WithToken {
  Querystring: z.output<typeof querystring>;
}

/** RFC 8058. A mail app that does not know it opens the address instead, and gets the page. */
function oneClickRoutes({ app }: Api): void {
  app.post<WithToken>(
    ONE_CLICK_PATH,
    { schema: { querystring }, config: { crossSite: true } },
    async (request, reply) => {
      await unsubscribe(await siteContext(request), request.query.token);
      return reply.send();
    },
  );
  app.get<WithToken>(ONE_CLICK_PATH, { schema: { querystring } }, (request, reply) =>
    reply.redirect(`${UNSUBSCRIBE_PAGE}?token=${encodeURIComponent(request.query.token)}`),
  );
}

export const notificationsDomain: Domain = {
  name: 'notifications',
  jobs: [sweepAgenda, sendNotice],
  personalData: notificationData,
  async routes(api) {
    api.member('GET /api/notifications', async (ctx) => ({ notifications: await switchesOf(ctx) }));
    api.member('PUT /api/notifications/{type}/{channel}', async (tx, { params, body }) => {
      await setSwitch(tx, params.type, params.channel, body.enabled);
      return { notifications: await switchesOf(tx) };
    });
    api.anyone('POST /api/unsubscriptions', (tx, { body }) => unsubscribe(tx, body.token, body.types));
    oneClickRoutes(api);
    await mailEventRoute(api.app);
  },
};
