import type { Extension } from '../extension';
import { GUIDE_PATH } from './pages/paths';
import { demoRoutes } from './pages/routes';
import { staffLoginRoute } from './pages/staff';
import { paymentStandIns } from './payments';
import { drawingStorage } from './portraits/storage';
import { postbackReceiver } from './postback-receiver';
import { seed } from './seed';
import { addressOf, DEMO_PASSWORD } from './seed/credentials';
import { MAIN_SITE } from './seed/sites';
import { twilioStandIn } from './twilio';

export const demo: Extension = {
  name: 'demo',
  guide: GUIDE_PATH,
  prepare: seed,

  adapt(given, origin) {
    const services = twilioStandIn.adapt(paymentStandIns.adapt(given, origin), origin);
    return { ...postbackReceiver.adapt(services, origin), storage: drawingStorage(services) };
  },

  async routes(api) {
    demoRoutes(api);
    staffLoginRoute(api);
    twilioStandIn.routes(api);
    postbackReceiver.routes(api);
    await paymentStandIns.routes(api);
  },
};

export const DEMO_LOGINS: { label: string; email: string; password: string }[] = [
  { label: 'Free member', email: addressOf(MAIN_SITE.featured.free), password: DEMO_PASSWORD },
  { label: 'Premium member', email: addressOf(MAIN_SITE.featured.premium), password: DEMO_PASSWORD },
];
