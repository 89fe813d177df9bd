import type { Domain } from '../http/domain';
import { chatData } from './personal-data';
import { returnedCreditsMail } from './returned-mail';
import { readingRoutes, writingRoutes } from './routes';
import { sweepUnanswered } from './unanswered';

export const chatDomain: Domain = {
  name: 'chat',
  personalData: chatData,
  jobs: [sweepUnanswered, returnedCreditsMail],
  routes(api) {
    readingRoutes(api);
    writingRoutes(api);
  },
};
