import { paymentMethod, type PaymentMethod } from '@kindling/shared/contract';
import type { Config } from '../base/config';
import type { Provider } from './provider';
import { verotel } from './verotel/adapter';

const PROVIDERS: Record<PaymentMethod, (config: Config) => Provider | undefined> = { card: verotel };

/** Gives nothing if the method's provider is not configured. */
export function providerOf(config: Config, method: PaymentMethod): Provider | undefined {
  return PROVIDERS[method](config);
}

export function methodsFor(config: Config, currencies: string[]): PaymentMethod[] {
  return paymentMethod.options.filter((method) =>
    currencies.every((currency) => providerOf(config, method)?.takes(currency)),
  );
}
