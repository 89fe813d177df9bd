import { headlineScale } from './headline';

test.each([
  [undefined, 1],
  ['  ', 1],
  ['Your type?', 1],
  ['Meet someone worth staying in for', 0.78],
  ['x'.repeat(80), 0.5],
])('the headline %j is scaled by %d', (headline, scale) => {
  expect(headlineScale(headline)).toBe(scale);
});
