import type { z } from 'zod';
import { accountCalls } from './accounts';
import { affiliateCalls } from './affiliates';
import { appealCalls } from './appeals';
import { bookCalls } from './books';
import { chatCalls } from './chat';
import { directDebitCalls } from './direct-debit';
import { discountCalls } from './discounts';
import { fictionalCalls } from './fictional';
import { leavingCalls } from './leaving';
import { joiningCalls } from './joining';
import { landerStudioCalls } from './lander-studio';
import { funnelCalls } from './funnel';
import { landerCalls } from './landers';
import { mailingCalls } from './mailings';
import { likeCalls } from './likes';
import { memberCalls } from './members';
import { moderationCalls } from './moderation';
import { officeCalls } from './office';
import { notificationCalls } from './notifications';
import { overviewCalls } from './overview';
import { ownProfileCalls } from './own-profile';
import { pageCalls } from './pages';
import { paymentCalls } from './payments';
import { photoCalls } from './photos';
import { providerCalls } from './providers';
import { orderBookCalls } from './order-book';
import { pricingCalls } from './pricing';
import { revenueCalls } from './revenue';
import { pushCalls } from './push';
import { releaseCalls } from './releases';
import { reportCalls } from './reports';
import { settingsCalls } from './settings';
import { siteSetupCalls } from './site-setup';
import { siteCalls } from './sites';
import { splitTestCalls } from './split-tests';
import { staffCalls } from './staff';
import { swipeCalls } from './swipe';
import { suggestionCalls } from './suggestions';
import { supportCalls } from './support';
import { trackingCalls } from './tracking';
import { transactionCalls } from './transactions';

export * from './accounts';
export * from './affiliates';
export * from './books';
export * from './appeals';
export * from './call';
export * from './chat';
export * from './direct-debit';
export * from './discounts';
export type * from './events';
export * from './fictional';
export * from './imports';
export * from './leaving';
export * from './joining';
export * from './lander-studio';
export * from './funnel';
export * from './landers';
export * from './likes';
export * from './mailings';
export * from './members';
export * from './moderation';
export * from './office';
export * from './notifications';
export * from './overview';
export * from './own-profile';
export * from './pages';
export * from './payments';
export * from './photos';
export * from './providers';
export * from './order-book';
export * from './pricing';
export * from './revenue';
export * from './push';
export * from './releases';
export * from './reports';
export * from './settings';
export * from './site-setup';
export * from './sites';
export * from './split-tests';
export * from './staff';
export * from './swipe';
export * from './suggestions';
export * from './support';
export * from './tracking';
export * from './transactions';

export const calls = {
  ...siteCalls,
  ...siteSetupCalls,
  ...pageCalls,
  ...joiningCalls,
  ...accountCalls,
  ...leavingCalls,
  ...settingsCalls,
  ...ownProfileCalls,
  ...photoCalls,
  ...memberCalls,
  ...suggestionCalls,
  ...likeCalls,
  ...swipeCalls,
  ...chatCalls,
  ...supportCalls,
  ...fictionalCalls,
  ...mailingCalls,
  ...reportCalls,
  ...moderationCalls,
  ...appealCalls,
  ...paymentCalls,
  ...providerCalls,
  ...directDebitCalls,
  ...discountCalls,
  ...transactionCalls,
  ...bookCalls,
  ...orderBookCalls,
  ...pricingCalls,
  ...revenueCalls,
  ...pushCalls,
  ...notificationCalls,
  ...affiliateCalls,
  ...trackingCalls,
  ...funnelCalls,
  ...splitTestCalls,
  ...overviewCalls,
  ...staffCalls,
  ...landerCalls,
  ...landerStudioCalls,
  ...releaseCalls,
  ...officeCalls,
};

export type CallName = keyof typeof calls;

type Definition<N extends CallName> = (typeof calls)[N];
type Part = 'params' | 'query' | 'body';
type PartsOf<N extends CallName> = Extract<keyof Definition<N>, Part>;

/** What a caller passes. The query is always optional. */
export type InputOf<N extends CallName> = {
  [P in Exclude<PartsOf<N>, 'query'>]: z.input<Definition<N>[P]>;
} & {
  [P in Extract<PartsOf<N>, 'query'>]?: z.input<Definition<N>[P]>;
} & (Definition<N> extends { file: string } ? { body: FormData } : unknown);

/** What a route gets, once it is validated. */
export type ParsedInputOf<N extends CallName> = {
  [P in PartsOf<N>]: z.output<Definition<N>[P]>;
} & (Definition<N> extends { file: string } ? { file: Uint8Array } : unknown);

export type AnswerOf<N extends CallName> =
  Definition<N> extends { response: infer Schema } ? z.output<Schema> : undefined;
