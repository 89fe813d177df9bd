import type { Domain } from '../http/domain';
import { eraseDeletedMembers } from './erase';
import { eraseKeptMail } from './mailbox';
import { deletionMail, restorationMail } from './mails';
import { leavingRoutes } from './routes';
import { deletions } from './tables';

export const leavingDomain: Domain = {
  name: 'leaving',
  routes: leavingRoutes,
  jobs: [deletionMail, restorationMail, eraseDeletedMembers],
  personalData: { tables: [deletions], erase: eraseKeptMail },
};
