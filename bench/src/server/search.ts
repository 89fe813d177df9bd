import { deepStrictEqual } from 'node:assert';
import { progress, type Benchmark, type Row } from '../benchmark';
import { milliseconds, percentile, times } from '../figures';
import { searchMembers } from './baseline/search';
import { loadSite } from './baseline/site';
import { search } from './calls';
import { ask } from './client';
import { ALL_SEARCHES, SEARCHES, type Search } from './filters';
import { profileOf } from './population';
import { onStage, type Install, type Site } from './stage';

const WARM_UP_ROUNDS = 20;
const ROUNDS = 100;
const TARGETS = { growth: 1.5, overSql: 3 };

/** One way to search, and how long each search has taken that way. */
class Searcher {
  private readonly timings: { filters: Search; ms: number }[] = [];

  constructor(readonly find: (member: number, filters: Search) => Promise<unknown>) {}

  async time(member: number, filters: Search): Promise<void> {
    const start = performance.now();
    await this.find(member, filters);
    this.timings.push({ filters, ms: performance.now() - start });
  }

  p95(among: Search[] = ALL_SEARCHES): number {
    const taken = this.timings.filter(({ filters }) => among.includes(filters)).map(({ ms }) => ms);
    return percentile(taken, 0.95);
  }
}

async function overHttp(site: Site): Promise<Searcher> {
  const { origin } = await site.startKindling();
  return new Searcher((member, filters) => ask(origin, search(member, filters)));
}

async function bareSql({ db, profiles }: Site): Promise<Searcher> {
  const site = await loadSite(db);
  return new Searcher((member, filters) =>
    searchMembers(db, site, { id: profileOf(member, profiles), hide_fictional: false }, filters),
  );
}

function compare(measure: string, ours: number, baseline: number, target: number): Row {
  return {
    measure: `Search p95 on 1,000,000 profiles, ${measure}`,
    ours: `${milliseconds(ours)} (${times(ours / baseline)})`,
    baseline: milliseconds(baseline),
    target: `at most ${times(target)}`,
    met: ours <= baseline * target,
  };
}

async function measure(install: Install): Promise<Row[]> {
  const [smallSite, largeSite] = await Promise.all([install(100_000), install(1_000_000)]);
  const [small, large, bare] = await Promise.all([
    overHttp(smallSite),
    overHttp(largeSite),
    bareSql(largeSite),
  ]);

  progress('Searching');
  let member = 0;
  for (let round = 0; round < WARM_UP_ROUNDS; round++) {
    for (const filters of ALL_SEARCHES) {
      await small.find(++member, filters);
      deepStrictEqual(await large.find(member, filters), await bare.find(member, filters));
    }
  }
  for (let round = 0; round < ROUNDS; round++) {
    // Whichever comes second finds the pages in the processor's cache.
    const order = round % 2 === 0 ? [small, large, bare] : [small, bare, large];
    for (const filters of ALL_SEARCHES) {
      member++;
      for (const searcher of order) await searcher.time(member, filters);
    }
  }

  for (const [kind, among] of Object.entries(SEARCHES)) {
    const [onLarge, onSmall, inSql] = [large, small, bare].map((one) => milliseconds(one.p95(among)));
    progress(`p95 of ${kind} searches: ${onLarge}; ${onSmall} on 100,000; ${inSql} in bare SQL`);
  }
  return [
    compare('against 100,000', large.p95(), small.p95(), TARGETS.growth),
    compare('against its bare SQL', large.p95(), bare.p95(), TARGETS.overSql),
  ];
}

export const searchBenchmark: Benchmark = { name: 'search', run: () => onStage(measure) };
