import type { Cookie } from '@playwright/test';
import type { Result } from 'lighthouse';
import { progress, type Benchmark, type Row } from '../benchmark';
import { median, milliseconds, number } from '../figures';
import { withAuditor, type Auditor } from './audit';
import { LANDERS, withDemo } from './demo';
import { logIn } from './phone';
import { CHATS, CREDITS, SEARCH } from './screens';

const RUNS = 3;
const MAX_LAYOUT_SHIFT = 0.02;

const GROUPS = [
  { name: 'home', paths: ['/'], minimum: 95, asMember: false },
  { name: 'worst of nine landers', paths: LANDERS, minimum: 95, asMember: false },
  { name: 'search', paths: [SEARCH.path], minimum: 90, asMember: true },
  { name: 'chat', paths: [CHATS.path], minimum: 90, asMember: true },
  { name: 'credits', paths: [CREDITS.path], minimum: 90, asMember: true },
];

interface Scores {
  path: string;
  performance: number;
  accessibility: number;
  layoutShift: number;
}

function scoreOf(result: Result | undefined, category: string): number {
  const score = result?.categories[category]?.score;
  if (typeof score !== 'number') throw new Error(`Lighthouse gave no score for ${category}.`);
  return Math.round(score * 100);
}

async function scoresOf(auditor: Auditor, address: URL, cookies: Cookie[]): Promise<Scores> {
  // Accessibility does not differ between runs.
  const results = [await auditor.audit(address.href, cookies, ['performance', 'accessibility'])];
  while (results.length < RUNS) results.push(await auditor.audit(address.href, cookies, ['performance']));
  const valuesOf = (audit: string): number[] =>
    results.map(({ audits }) => audits[audit]?.numericValue ?? NaN);
  const timeOf = (audit: string): string => milliseconds(median(valuesOf(audit)));

  const scores = {
    path: address.pathname,
    performance: median(results.map((result) => scoreOf(result, 'performance'))),
    accessibility: scoreOf(results[0], 'accessibility'),
    layoutShift: Math.max(...valuesOf('cumulative-layout-shift')),
  };
  progress(
    `${scores.path}: performance ${scores.performance} (first paint ${timeOf('first-contentful-paint')}, ` +
      `largest ${timeOf('largest-contentful-paint')}, blocked ${timeOf('total-blocking-time')}), ` +
      `accessibility ${scores.accessibility}, layout shift ${number(scores.layoutShift, 3)}`,
  );
  return scores;
}

async function measure(auditor: Auditor, origin: string): Promise<Row[]> {
  const slowdown = `CPU slowed ${number(auditor.slowdown, 1)} × for index ${number(auditor.benchmarkIndex)}`;
  progress(slowdown);
  const login = await logIn(origin);
  const rows: Row[] = [];
  const all: Scores[] = [];
  for (const { name, paths, minimum, asMember } of GROUPS) {
    const group: Scores[] = [];
    for (const path of paths)
      group.push(await scoresOf(auditor, new URL(path, origin), asMember ? login : []));
    all.push(...group);
    const lowest = Math.min(...group.map(({ performance }) => performance));
    rows.push({
      measure: `Lighthouse performance, ${name}`,
      ours: number(lowest),
      baseline: slowdown,
      target: `at least ${minimum}`,
      met: lowest >= minimum,
    });
  }

  const accessibility = Math.min(...all.map((scores) => scores.accessibility));
  const layoutShift = Math.max(...all.map((scores) => scores.layoutShift));
  return [
    ...rows,
    {
      measure: `Lighthouse accessibility, worst of those ${all.length} pages`,
      ours: number(accessibility),
      target: '100',
      met: accessibility === 100,
    },
    {
      measure: `Layout shift, worst of those ${all.length} pages`,
      ours: number(layoutShift, 3),
      target: `under ${MAX_LAYOUT_SHIFT}`,
      met: layoutShift < MAX_LAYOUT_SHIFT,
    },
  ];
}

export const lighthouse: Benchmark = {
  name: 'lighthouse',
  run: () => withDemo((origin) => withAuditor((auditor) => measure(auditor, origin))),
};
