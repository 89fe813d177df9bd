import type { Config } from '../../base/config';
import type { Extension } from '../../extension';
import { checkout } from './checkout';
import type { Shop } from './shop';
import { saleStatus } from './status';

const PATH = '/demo/verotel';
const DEMO_SHOP_ID = '1000';
const DEMO_KEY = 'demo-signature-key';

/** Gives nothing if payments go elsewhere: the stand-in must not sign postbacks with a real shop's key. */
function shopOf({
  VEROTEL_URL: url,
  VEROTEL_SHOP_ID: id,
  VEROTEL_SIGNATURE_KEY: key,
}: Config): Shop | undefined {
  if (!url || !id || !key || new URL(url).pathname !== PATH) return undefined;
  return { id, key, postbackUrl: new URL('/api/payments/verotel/postback', url).href };
}

/** Plays Verotel over real HTTP, so that the real adapter runs. */
export const verotelStandIn: Extension = {
  name: 'Verotel stand-in',

  adapt(services, origin) {
    const {
      VEROTEL_URL = origin + PATH,
      VEROTEL_SHOP_ID = DEMO_SHOP_ID,
      VEROTEL_SIGNATURE_KEY = DEMO_KEY,
    } = services.config;
    return {
      ...services,
      config: { ...services.config, VEROTEL_URL, VEROTEL_SHOP_ID, VEROTEL_SIGNATURE_KEY },
    };
  },

  routes({ app }) {
    const { config, storage } = app.services;
    const shop = shopOf(config);
    if (!shop) return;

    app.route({
      method: ['GET', 'POST'],
      url: `${PATH}/startorder`,
      handler: (request, reply) => checkout(shop, request, reply),
    });
    app.get(`${PATH}/salestatus`, (request) => saleStatus(storage, shop, request.url));
  },
};
