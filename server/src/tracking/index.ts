import { MINUTE } from '../base/clock';
import { countStay } from '../funnel/counting';
import { Api } from '../http/api';
import type { Domain } from '../http/domain';
import { enforceLimit } from '../http/rate-limit';
import { trackingData } from './personal-data';
import { noteFirstTouch } from './source';
import { logStay, sweepStays } from './stays';

const NAME = 'tracking';
const STAY_LIMIT = { max: 30, window: MINUTE };

export const trackingDomain: Domain = {
  name: NAME,
  personalData: trackingData,
  jobs: [sweepStays],
  async routes({ app }) {
    app.addHook('onRequest', noteFirstTouch);

    // A beacon of a string is sent as text/plain, which no other call accepts.
    await app.register((scope, _options, registered) => {
      const parseJson = scope.getDefaultJsonParser('error', 'error');
      scope.addContentTypeParser<string>('text/plain', { parseAs: 'string' }, (request, body, done) => {
        void parseJson(request, body, (error, json: unknown) => done(null, error ? {} : json));
      });

      new Api(scope, NAME).anyone('POST /api/page-hidden.php', async (tx, { body: { stay }, request }) => {
        if (!stay) return;
        await enforceLimit(tx, 'stays', STAY_LIMIT, request);
        await logStay(tx, stay);
        await countStay(tx, request, stay);
      });
      registered();
    });
  },
};
