import { accountsDomain } from './accounts';
import { accessDomain } from './accounts/access';
import { affiliatesDomain } from './affiliates';
import { backupDomain } from './backup/route';
import { booksDomain } from './books';
import { chatDomain } from './chat';
import { directDebitDomain } from './direct-debit';
import { discountsDomain } from './discounts';
import { companiesDomain } from './companies';
import { documentsDomain } from './documents';
import { fictionalDomain } from './fictional';
import { funnelDomain } from './funnel';
import { gifsDomain } from './gifs';
import { serverDomain } from './http';
import type { Domain } from './http/domain';
import { installingDomain } from './installing';
import { invitesDomain } from './invites';
import { landersDomain } from './landers';
import { languagesDomain } from './languages';
import { leavingDomain } from './leaving';
import { likesDomain } from './likes';
import { mailingsDomain } from './mailings';
import { membersDomain } from './members';
import { moderationDomain } from './moderation';
import { monitoringDomain } from './monitoring';
import { officeDomain } from './office';
import { notificationsDomain } from './notifications';
import { notesDomain } from './notes';
import { overviewDomain } from './overview';
import { ownProfileDomain } from './own-profile';
import { pagesDomain } from './pages';
import { partnersDomain } from './partners';
import { paymentsDomain } from './payments';
import { photosDomain } from './photos';
import { pushDomain } from './push';
import { releasesDomain } from './releases';
import { reportsDomain } from './reports';
import { sitesDomain } from './sites';
import { splitTestsDomain } from './split-tests';
import { supportDomain } from './support';
import { staffDomain } from './staff';
import { swipeDomain } from './swipe';
import { tokensDomain } from './tokens';
import { trackingDomain } from './tracking';
import { transactionsDomain } from './transactions';

export const domains: readonly Domain[] = [
  serverDomain,
  monitoringDomain,
  sitesDomain,
  trackingDomain,
  landersDomain,
  languagesDomain,
  companiesDomain,
  pagesDomain,
  invitesDomain,
  partnersDomain,
  affiliatesDomain,
  accountsDomain,
  accessDomain,
  leavingDomain,
  ownProfileDomain,
  membersDomain,
  notesDomain,
  likesDomain,
  swipeDomain,
  chatDomain,
  reportsDomain,
  moderationDomain,
  supportDomain,
  fictionalDomain,
  mailingsDomain,
  gifsDomain,
  photosDomain,
  paymentsDomain,
  booksDomain,
  discountsDomain,
  directDebitDomain,
  transactionsDomain,
  pushDomain,
  notificationsDomain,
  tokensDomain,
  backupDomain,
  officeDomain,
  releasesDomain,
  overviewDomain,
  funnelDomain,
  splitTestsDomain,
  staffDomain,
  installingDomain,
  documentsDomain,
];
