export const TIME_BONUS = { code: 'TIMEBONUS25', percentage: 25, hours: 4 } as const;
export const WELCOME_OFFER = { code: 'WELCOME25', percentage: 25 } as const;

/** What a percentage takes off an amount, in whole minor units. A half goes to the member. */
export function discountOn(amount: number, percentage: number): number {
  return Math.round((amount * percentage) / 100);
}
