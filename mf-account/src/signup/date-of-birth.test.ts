import { toCalendarDate } from './date-of-birth';

test.each([
  ['5', '1990', '1990-03-05'],
  [' 05 ', ' 19 90', '1990-03-05'],
  ['5.', '1990', '1990-03-05'],
  ['１５', '１９９０', '1990-03-15'],
  [' ', '1990', ''],
])('day "%s" of March "%s" is sent as "%s"', (day, year, sent) => {
  expect(toCalendarDate({ day, month: '3', year })).toBe(sent);
});
