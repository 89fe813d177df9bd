import { discountOn } from './offers';

test.each([
  [999, 749],
  [4499, 3374],
  [1001, 751],
  [1002, 751],
])('25%% off %i leaves %i: the nearest unit, and a half for the member', (amount, left) => {
  expect(amount - discountOn(amount, 25)).toBe(left);
});
