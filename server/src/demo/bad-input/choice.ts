import fc from 'fast-check';
import type { Route } from './routes';
import type { Variation } from './variations';

/** Most tries go to values that the contract lets through, since all others take the same short way. */
const SHARES = { passing: 0.6, failing: 0.1, header: 0.2, envelope: 0.1, file: 0.6 };

function groupOf({ schemas }: Route, variation: Variation): keyof typeof SHARES {
  const { kind } = variation;
  if (kind === 'header' || kind === 'envelope' || kind === 'file') return kind;
  return schemas[kind]?.safeParse(variation.input()[kind]).success === false ? 'failing' : 'passing';
}

/** About `tries` of a route's variations. */
export function choose(route: Route, all: Variation[], tries: number, seed: number): Variation[] {
  const [shuffled = []] = fc.sample(fc.shuffledSubarray(all, { minLength: all.length }), {
    seed,
    numRuns: 1,
  });
  const taken = { passing: 0, failing: 0, header: 0, envelope: 0, file: 0 };
  const hasRoom = (group: keyof typeof SHARES): boolean => taken[group] < SHARES[group] * tries;
  return shuffled.filter((variation) => {
    if (variation.kind in route.schemas && !hasRoom('passing') && !hasRoom('failing')) return false;
    const group = groupOf(route, variation);
    if (!hasRoom(group)) return false;
    taken[group]++;
    return true;
  });
}
