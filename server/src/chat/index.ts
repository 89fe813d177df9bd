import type { Domain } from '../http/domain';
import { chatData } from './personal-data';
import { readingRoutes, writingRoutes } from './routes';
import { sweepUnanswered } from './unanswered';

export const chatDomain: Domain = {
  name: 'chat',
  personalData: chatData,
  jobs: [sweepUnanswered],
  routes(api) {
    readingRoutes(api);
    writingRoutes(api);
  },
};
