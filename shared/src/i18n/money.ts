import { useIntl } from 'react-intl';

export interface Money {
  /** In minor units. */
  amount: number;
  currency: string;
}

/** Gives the function that writes an amount in the member's language. */
export function useMoney(): (money: Money) => string {
  const intl = useIntl();
  return ({ amount, currency }) => {
    const format = intl.formatters.getNumberFormat(intl.locale, { style: 'currency', currency });
    return format.format(amount / 10 ** (format.resolvedOptions().maximumFractionDigits ?? 0));
  };
}
