import { expect, type Page, type Route } from '@playwright/test';
import { DEADLINE_MS } from './fixtures';

export interface Target {
  edition: string;
  id: string;
}

export interface Fault {
  name: string;
  /** What the browser and the shell print about it. */
  errors: RegExp[];
  /** Breaks one release of the probe, and gives the function that mends it. */
  apply(page: Page, target: Target): Promise<() => Promise<void>>;
  /** Lets the time pass that it takes to show. */
  wait?(page: Page): Promise<void>;
}

export const notFound = (route: Route): Promise<void> => route.fulfill({ status: 404 });

export async function altered(route: Route): Promise<void> {
  const response = await route.fetch();
  await route.fulfill({ response, body: `${await response.text()};document.write('Altered');` });
}

function answering(file: string, answer: (route: Route) => unknown): Fault['apply'] {
  return async (page, { id }) => {
    let mended = false;
    // Removing the route instead would release the requests that hang.
    await page.route(`**/releases/mf-probe/${id}/${file}`, (route) =>
      mended ? route.continue() : answer(route),
    );
    return async () => void (mended = true);
  };
}

function hanging(name: string, file: string): Fault {
  return {
    name,
    errors: [new RegExp(`not ready within ${DEADLINE_MS} ms`)],
    async apply(page, target) {
      await page.clock.install();
      return answering(file, () => undefined)(page, target);
    },
    async wait(page) {
      await expect(page.getByRole('main').getByText('Loading')).toBeAttached();
      await page.clock.fastForward(DEADLINE_MS);
    },
  };
}

function throwing(step: string): Fault {
  return {
    name: `a throw at ${step}`,
    errors: [new RegExp(`Probe \\w+ at ${step}`)],
    async apply(page, { edition }) {
      await page.addInitScript(
        (probeFault) => Object.assign(window, { probeFault }),
        `${edition} at ${step}`,
      );
      return () => page.evaluate(() => void Reflect.deleteProperty(window, 'probeFault'));
    },
  };
}

export const INTEGRITY = /Failed to find a valid digest/;

export const FAULTS: Fault[] = [
  {
    name: 'a 500',
    errors: [/status of 500/],
    apply: answering('**', (route) => route.fulfill({ status: 500 })),
  },
  {
    name: 'HTML',
    errors: [INTEGRITY],
    apply: answering('**', (route) =>
      route.fulfill({ contentType: 'text/html', body: '<h1>Welcome to the hotel</h1>' }),
    ),
  },
  hanging('an entry that hangs', 'remoteEntry.js'),
  hanging('a chunk that hangs', 'app.js'),
  { name: 'an altered entry', errors: [INTEGRITY], apply: answering('remoteEntry.js', altered) },
  { name: 'an altered chunk', errors: [INTEGRITY], apply: answering('app.js', altered) },
  ...['evaluation', 'mount', 'render'].map(throwing),
];
