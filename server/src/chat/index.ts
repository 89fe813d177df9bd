import type { Domain } from '../http/domain';
import { readingRoutes, writingRoutes } from './routes';
import { sweepUnanswered } from './unanswered';

export const chatDomain: Domain = {
  name: 'chat',
  jobs: [sweepUnanswered],
  routes(api) {
    readingRoutes(api);
    writingRoutes(api);
  },
};
