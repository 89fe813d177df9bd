import type { Domain } from '../http/domain';
import { endTest, startTest } from './commands';
import { listTests } from './results';

export const splitTestsDomain: Domain = {
  name: 'split-tests',
  routes(api) {
    api.office('GET /api/admin/sites/{site}/split-tests', ['marketing'], listTests);
    api.office('POST /api/admin/sites/{site}/split-tests', ['marketing'], (tx, { body }) =>
      startTest(tx, body),
    );
    api.office('POST /api/admin/sites/{site}/split-tests/{id}/end', ['marketing'], (tx, { params, body }) =>
      endTest(tx, params.id, body.keep),
    );
  },
};
