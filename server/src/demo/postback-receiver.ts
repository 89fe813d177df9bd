import { html, type Html } from '../base/html';
import type { Services } from '../base/services';
import type { Api } from '../http/api';
import { siteContext } from '../http/context';
import { pageSender } from './pages/layout';
import { POSTBACKS_PATH, RECEIVER_PATH } from './pages/paths';

const KEPT = 50;

interface Received {
  at: Date;
  values: [name: string, value: string][];
}

function writeReceived({ at, values }: Received): Html {
  return html`<li class="card letter">
    <small>${at.toUTCString()}</small>
    ${values.map(([name, value]) => html`<p><b>${name}</b> = ${value}</p>`)}
  </li>`;
}

function writePage(received: Received[]): Html {
  return html`<main class="narrow">
    <h1>Postbacks received</h1>
    <p class="muted">
      This page plays the demo’s affiliate networks, and shows the last ${KEPT} calls since the server
      started. Sign up from <a class="link" href="/?network=demo&amp;clickid=my-click">a tracking link</a>, or
      send a test from Landers → Affiliates in the back office.
    </p>
    ${
      received.length > 0
        ? html`<ol class="stack">
            ${received.map(writeReceived)}
          </ol>`
        : html`<p class="notice">Nothing has arrived yet.</p>`
    }
  </main>`;
}

/** Takes postbacks over real HTTP. It is the one local address that the demo allows by itself. */
export const postbackReceiver = {
  adapt(services: Services, origin: string): Services {
    const own = `localhost:${new URL(origin).port || 80}`;
    const POSTBACK_ALLOWED_HOSTS = [...services.config.POSTBACK_ALLOWED_HOSTS, own];
    return { ...services, config: { ...services.config, POSTBACK_ALLOWED_HOSTS } };
  },

  routes({ app }: Api): void {
    const send = pageSender(app);
    let received: Received[] = [];

    app.get(RECEIVER_PATH, ({ url }, reply) => {
      const values = [...new URLSearchParams(url.slice(RECEIVER_PATH.length))];
      received = [{ at: app.services.clock.now(), values }, ...received].slice(0, KEPT);
      return reply.type('text/plain').send('OK');
    });

    app.get(POSTBACKS_PATH, async (request, reply) => {
      const { site } = await siteContext(request);
      return send(reply, site, { title: 'Postbacks received', main: writePage(received) });
    });
  },
};
