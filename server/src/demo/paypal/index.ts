import type { Extension } from '../../extension';
import { pointsAt } from '../payments/accounts';
import { apiRoutes } from './api';
import { checkout } from './checkout';
import { Fault } from './faults';
import { PATH } from './orders';

/** Plays PayPal: its API, the buyer's page and its webhooks. */
export const paypalStandIn = {
  name: 'PayPal stand-in',

  adapt(services, origin) {
    if (services.config.PAYPAL_URL) return services;
    const {
      PAYPAL_CLIENT_ID = 'demo-client-3000',
      PAYPAL_CLIENT_SECRET = 'demo-client-secret',
      PAYPAL_WEBHOOK_ID = 'DEMOWEBHOOK',
    } = services.config;
    const settings = { PAYPAL_URL: origin + PATH, PAYPAL_CLIENT_ID, PAYPAL_CLIENT_SECRET, PAYPAL_WEBHOOK_ID };
    return { ...services, config: { ...services.config, ...settings } };
  },

  async routes({ app }) {
    const url = app.services.config.PAYPAL_URL;
    if (!pointsAt(url, PATH)) return;
    const paypal = { ...app.services, url };

    await app.register(
      (scope, _options, done) => {
        scope.setErrorHandler((error, _request, reply) => {
          if (!(error instanceof Fault)) throw error;
          return reply.code(error.status).send(error.body);
        });
        apiRoutes(scope, paypal);
        scope.route({
          method: ['GET', 'POST'],
          url: '/checkoutnow',
          handler: (request, reply) => checkout(paypal, request, reply),
        });
        done();
      },
      { prefix: PATH },
    );
  },
} satisfies Extension;
