import type { Domain } from '../http/domain';
import { receiptMail, withdrawalMail } from './mails';
import { transactionRoutes } from './routes';

export const transactionsDomain: Domain = {
  name: 'transactions',
  routes: transactionRoutes,
  jobs: [receiptMail, withdrawalMail],
};
