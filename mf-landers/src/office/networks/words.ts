import type { NetworkValue, PostbackEvent } from '@kindling/shared/rules';

export const EVENT_NAMES: Record<PostbackEvent, string> = {
  signup: 'Sign-up',
  confirmed: 'Confirmed',
  first_sale: 'First sale',
  sale: 'Sale',
  refund: 'Refund',
};

export const VALUE_NAMES: Record<NetworkValue, string> = {
  clickid: 'Click id',
  sub1: 'Sub id 1',
  sub2: 'Sub id 2',
  sub3: 'Sub id 3',
};
