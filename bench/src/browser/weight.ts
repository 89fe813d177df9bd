import {
  bytesOf,
  memberPaths,
  ROUTE_BUDGET_BYTES,
  scriptsOf,
  SEARCH_BUDGET_BYTES,
} from '@kindling/e2e/build/weights';
import type { Page } from '@playwright/test';
import { progress, type Row } from '../benchmark';
import { kilobytes } from '../figures';
import { SEARCH } from './screens';

/** The figures of `e2e/build/weight.test.ts`. */
export async function weighRoutes(page: Page, baselineBytes: number): Promise<Row[]> {
  progress('Weighing every route');
  const search = await scriptsOf(page, SEARCH.path);
  let heaviest = { path: '', bytes: 0 };
  for (const path of await memberPaths(page)) {
    const bytes = bytesOf(await scriptsOf(page, path), search);
    if (bytes > heaviest.bytes) heaviest = { path, bytes };
  }
  return [
    {
      measure: 'JavaScript for `/members`',
      ours: kilobytes(bytesOf(search)),
      baseline: kilobytes(baselineBytes),
      target: `at most ${kilobytes(SEARCH_BUDGET_BYTES)}`,
      met: bytesOf(search) <= SEARCH_BUDGET_BYTES,
    },
    {
      measure: `The most that another route adds (\`${heaviest.path}\`)`,
      ours: kilobytes(heaviest.bytes),
      target: `at most ${kilobytes(ROUTE_BUDGET_BYTES)}`,
      met: heaviest.bytes <= ROUTE_BUDGET_BYTES,
    },
  ];
}
