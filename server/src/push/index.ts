import type { Domain } from '../http/domain';
import { pushData } from './personal-data';
import { sendPush } from './send';
import { subscribe, unsubscribe } from './subscriptions';

export const pushDomain: Domain = {
  name: 'push',
  personalData: pushData,
  jobs: [sendPush],
  routes(api) {
    api.member('POST /api/push-subscriptions', (tx, { body }) => subscribe(tx, body));
    api.member('DELETE /api/push-subscriptions', unsubscribe);
  },
};
