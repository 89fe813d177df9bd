import { Outage } from '../../base/outage';
import { testServer } from '../../testing';
import { Client } from '../../testing/client';
import { startSecond } from '../../testing/second-process';
import { paymentStandIns } from '.';

const server = testServer({ extension: paymentStandIns, env: { LOG_LEVEL: 'silent' } });

test("PayPal's page does not call an order unknown while the store is away", async () => {
  jest.spyOn(server.services.storage, 'get').mockRejectedValueOnce(new Outage('It does not answer.'));
  const open = () => server.visitor().get('/demo/paypal/checkoutnow?token=ORDER');

  expect([(await open()).status, (await open()).status]).toEqual([503, 404]);
});

// The embedded database serves one process only.
(process.env.TEST_DATABASE_URL ? test : test.skip)(
  "a second process takes the first one's PayPal token",
  async () => {
    const { PAYPAL_CLIENT_ID, PAYPAL_CLIENT_SECRET, PAYPAL_WEBHOOK_ID } = server.services.config;
    const { body } = await server
      .visitor()
      .post('/demo/paypal/v1/oauth2/token', 'grant_type=client_credentials', {
        authorization: `Basic ${btoa(`${PAYPAL_CLIENT_ID}:${PAYPAL_CLIENT_SECRET}`)}`,
        'content-type': 'application/x-www-form-urlencoded',
      });
    const second = await startSecond(server, paymentStandIns);
    const statusWith = async (token) => {
      const path = `/demo/paypal/v1/notifications/webhooks/${PAYPAL_WEBHOOK_ID}`;
      return (
        await new Client(second.app, server.site.domain).get(path, { authorization: `Bearer ${token}` })
      ).status;
    };

    try {
      expect([await statusWith(body.access_token), await statusWith('made-up')]).toEqual([200, 401]);
    } finally {
      await second.stop();
    }
  },
);
