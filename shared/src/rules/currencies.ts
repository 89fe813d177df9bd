/** What a site may set prices in. Each has two decimals, which all handling of money counts on. */
export const CURRENCIES = ['EUR', 'GBP', 'USD', 'DKK', 'NOK', 'SEK', 'CHF', 'PLN', 'CAD', 'AUD'] as const;

export type Currency = (typeof CURRENCIES)[number];
