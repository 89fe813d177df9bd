import type { FinderAnswers } from '@kindling/shared/contract';
import { pathTo } from '@kindling/shared/router';
import { INTERESTS } from '@kindling/shared/rules';
import { filtersIn } from '../search/filters';

export function answersIn(search: string): FinderAnswers {
  const named = new URLSearchParams(search).get('interests')?.split(',') ?? [];
  return { ...filtersIn(search), interests: INTERESTS.filter((interest) => named.includes(interest)) };
}

export function queryOf(answers: FinderAnswers): Omit<FinderAnswers, 'interests'> & { interests: string } {
  return { ...answers, interests: answers.interests.join() };
}

/** The answers and the step are in the address, so that a reload keeps them and Back goes a question back. */
export function finderPath(answers: FinderAnswers, step: string): string {
  return pathTo('match-finder', {}, { ...queryOf(answers), step });
}
