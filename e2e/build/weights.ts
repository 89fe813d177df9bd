import type { AnswerOf } from '@kindling/shared/contract';
import { BOOT_ELEMENT_ID, fillPath, type Boot } from '@kindling/shared/manifest';
import type { Page, Response } from '@playwright/test';

export const SEARCH_BUDGET_BYTES = 220_000;
export const ROUTE_BUDGET_BYTES = 35_000;

/** Sizes with Brotli, by address. */
export type Scripts = Map<string, number>;

function sizeOf(response: Response): number {
  const { 'content-encoding': encoding, 'content-length': length } = response.headers();
  if (encoding !== 'br' || !length) throw new Error(`${response.url()} was not sent with Brotli.`);
  return Number(length);
}

/** The scripts that a page load runs, whether or not the browser has them in its cache. */
export async function scriptsOf(page: Page, path: string): Promise<Scripts> {
  const responses: Response[] = [];
  const collect = (response: Response): void => {
    // An idle prefetch has another type.
    if (response.request().resourceType() === 'script') responses.push(response);
  };
  page.on('response', collect);
  await page.goto(path);
  // From the shell's first render until the last lazy part has come, something says that it is loading.
  await page.waitForFunction(() => {
    const root = document.querySelector('#root:not([hidden], :empty)');
    return root && [...root.querySelectorAll('[role=status]')].every((one) => one.textContent !== 'Loading');
  });
  page.off('response', collect);
  return new Map(responses.map((response) => [response.url(), sizeOf(response)]));
}

export function bytesOf(scripts: Scripts, without?: Scripts): number {
  return [...scripts].reduce((sum, [address, size]) => sum + (without?.has(address) ? 0 : size), 0);
}

/** An address for each route that the open page knows of and a member can stay on. */
export async function memberPaths(page: Page): Promise<string[]> {
  const answerOf = async <Answer>(path: string): Promise<Answer> =>
    (await page.request.get(path)).json() as Promise<Answer>;
  const { chats } = await answerOf<AnswerOf<'GET /api/chats.php'>>('/api/chats.php');
  const { bundles } = await answerOf<AnswerOf<'GET /api/bundles'>>('/api/bundles');
  const { transactions } = await answerOf<AnswerOf<'GET /api/transactions'>>('/api/transactions');
  const ids: Record<string, string | number | undefined> = {
    members: chats[0]?.profile.id,
    likes: chats[0]?.profile.id,
    chats: chats[0]?.conversation.id,
    credits: bundles[0]?.id,
    transactions: transactions.find(({ status }) => status === 'completed')?.id,
  };

  const { releases } = JSON.parse(await page.locator(`#${BOOT_ELEMENT_ID}`).innerText()) as Boot;
  return releases
    .flatMap(({ manifest }) => manifest.routes)
    .filter(({ access }) => access !== 'visitors')
    .map(({ path }) => {
      const id = ids[path.split('/')[1] ?? ''];
      return fillPath(path, { id, type: 'matches', token: 'dating-tips' });
    });
}
