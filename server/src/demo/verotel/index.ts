import type { Config } from '../../base/config';
import type { Extension } from '../../extension';
import { pointsAt } from '../payments/accounts';
import { checkout } from './checkout';
import { CONTROL_CENTER_PATH, controlCenterRoutes } from './control-center';
import { BRANDS } from './shop';
import { saleStatus } from './status';

function settingsFor(given: Config, origin: string): Partial<Config> {
  const shop = {
    VEROTEL_SHOP_ID: given.VEROTEL_SHOP_ID ?? '1000',
    VEROTEL_SIGNATURE_KEY: given.VEROTEL_SIGNATURE_KEY ?? 'demo-signature-key',
  };
  const cards = !given.VEROTEL_URL && {
    VEROTEL_URL: origin + BRANDS.verotel.path,
    VEROTEL_API_URL: given.VEROTEL_API_URL ?? origin + CONTROL_CENTER_PATH,
    VEROTEL_API_USER: given.VEROTEL_API_USER ?? 'demo',
    VEROTEL_API_PASSWORD: given.VEROTEL_API_PASSWORD ?? 'demo-api-password',
  };
  const ideal = !given.YOURSAFE_URL && {
    YOURSAFE_URL: origin + BRANDS.yoursafe.path,
    YOURSAFE_SHOP_ID: given.YOURSAFE_SHOP_ID ?? '2000',
    YOURSAFE_SIGNATURE_KEY: given.YOURSAFE_SIGNATURE_KEY ?? 'demo-ideal-key',
  };
  return { ...shop, ...cards, ...ideal };
}

/** Plays Verotel and its brand for iDEAL. */
export const verotelStandIn = {
  name: 'Verotel stand-in',

  adapt: (services, origin) => ({
    ...services,
    config: { ...services.config, ...settingsFor(services.config, origin) },
  }),

  routes({ app }) {
    const { services } = app;
    for (const brand of ['verotel', 'yoursafe'] as const) {
      const { path, setting } = BRANDS[brand];
      if (!pointsAt(services.config[setting], path)) continue;
      app.route({
        method: ['GET', 'POST'],
        url: `${path}/startorder`,
        handler: (request, reply) => checkout(brand, request, reply),
      });
      app.get(`${path}/salestatus`, (request) => saleStatus(services, brand, request.url));
    }
    controlCenterRoutes(app);
  },
} satisfies Extension;
