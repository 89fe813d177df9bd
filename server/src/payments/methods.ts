import { paymentMethod, type PaymentMethod } from '@kindling/shared/contract';
import { directDebit } from '../direct-debit/provider';
import type { SiteServices } from '../http/context';
import { paypal } from './paypal/adapter';
import type { Provider } from './provider';
import { verotelCard, verotelIdeal } from './verotel/adapter';

type ProviderOfSite = (ctx: SiteServices) => Provider | undefined | Promise<Provider | undefined>;

const PROVIDERS: Partial<Record<PaymentMethod, ProviderOfSite>> = {
  card: verotelCard,
  ideal: verotelIdeal,
  paypal,
  directdebit: directDebit,
};

/** Gives nothing if the method is not set up for the site. */
export async function providerOf(ctx: SiteServices, method: PaymentMethod): Promise<Provider | undefined> {
  return PROVIDERS[method]?.(ctx);
}

/** The methods that the site offers in a payment country, for prices in these currencies. */
export async function methodsFor(
  ctx: SiteServices,
  country: string,
  currencies: string[],
): Promise<PaymentMethod[]> {
  const offered: PaymentMethod[] = [];
  for (const method of paymentMethod.options) {
    const provider = await providerOf(ctx, method);
    if (provider && currencies.every((currency) => provider.takes(country, currency))) offered.push(method);
  }
  return offered;
}
