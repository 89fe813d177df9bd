export const POSTBACK_EVENTS = ['signup', 'confirmed', 'first_sale', 'sale', 'refund'] as const;
export type PostbackEvent = (typeof POSTBACK_EVENTS)[number];

/** The values of a link that a network fills in itself. */
export const NETWORK_VALUES = ['clickid', 'sub1', 'sub2', 'sub3'] as const;
export type NetworkValue = (typeof NETWORK_VALUES)[number];

export const CAMPAIGN_VALUES = [
  'utm_source',
  'utm_medium',
  'utm_campaign',
  'utm_content',
  'utm_term',
] as const;

/** What a postback's address may hold in braces, beside any `utm_` value. None says anything about the member. */
export const POSTBACK_MACROS = [
  ...NETWORK_VALUES,
  'ref',
  'network',
  'event',
  'amount',
  'currency',
  'event_id',
  'sale_id',
] as const;
