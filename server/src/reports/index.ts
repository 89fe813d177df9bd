import type { Domain } from '../http/domain';
import { report } from './report';
import { reportData, sweepEvidence } from './retention';

export const reportsDomain: Domain = {
  name: 'reports',
  jobs: [sweepEvidence],
  personalData: reportData,
  routes(api) {
    api.member('POST /api/members/{id}/reports', (tx, { params, body }) => report(tx, params.id, body));
  },
};
