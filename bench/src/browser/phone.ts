import { findChromium } from '@kindling/tooling/chromium';
import {
  chromium,
  devices,
  request,
  type Browser,
  type BrowserContextOptions,
  type Cookie,
  type Page,
} from '@playwright/test';

const SLOW_NETWORK = {
  offline: false,
  latency: 150,
  downloadThroughput: 1_600_000 / 8,
  uploadThroughput: 750_000 / 8,
};

export function launchOptions(...args: string[]): { executablePath: string | undefined; args: string[] } {
  return { executablePath: findChromium(), args: ['--disable-background-networking', ...args] };
}

export async function withBrowser<T>(work: (browser: Browser) => Promise<T>): Promise<T> {
  const browser = await chromium.launch(launchOptions());
  try {
    return await work(browser);
  } finally {
    await browser.close();
  }
}

/** The cookies of the demo's premium member, who has chats, likes and orders. */
export async function logIn(origin: string): Promise<Cookie[]> {
  const client = await request.newContext({ baseURL: origin });
  const data = { email: 'daan@demo.example', password: 'strike-a-match' };
  await client.post('/api/user.php', { data, failOnStatusCode: true });
  const { cookies } = await client.storageState();
  await client.dispose();
  return cookies;
}

interface Visit extends BrowserContextOptions {
  baseURL: string;
  cookies?: Cookie[];
  slow?: boolean;
}

/** A phone with an empty cache. It says that it is one, because the server does less for a headless browser. */
export async function withPhone<T>(
  browser: Browser,
  { cookies = [], slow = false, ...options }: Visit,
  work: (page: Page) => Promise<T>,
): Promise<T> {
  const context = await browser.newContext({ ...devices['Moto G4'], locale: 'en-GB', ...options });
  try {
    await context.addCookies(cookies);
    const page = await context.newPage();
    if (slow) {
      const session = await context.newCDPSession(page);
      await session.send('Network.enable');
      await session.send('Network.emulateNetworkConditions', SLOW_NETWORK);
    }
    return await work(page);
  } finally {
    await context.close();
  }
}
