import { orderOfParts, readDate, toCalendarDate } from './date-of-birth';

test.each([
  ['5', '1990', '1990-03-05'],
  [' 05 ', ' 19 90', '1990-03-05'],
  ['5.', '1990', '1990-03-05'],
  ['１５', '１９９０', '1990-03-15'],
  ['١٥', '१९९०', '1990-03-15'],
  ['5', '90', '1990-03-05'],
  [' ', '1990', ''],
])('day "%s" of March "%s" is sent as "%s"', (day, year, sent) => {
  expect(toCalendarDate({ day, month: '3', year })).toBe(sent);
});

test.each([
  ['nl', 'day month year'],
  ['en-US', 'month day year'],
  ['sv', 'year month day'],
])('%s asks for %s', (locale, order) => {
  expect(orderOfParts(locale).join(' ')).toBe(order);
});

test.each([
  ['nl', ' 11-05-1975 '],
  ['nl', '11051975'],
  ['nl', '1975-05-11'],
  ['nl', '11 mei 1975'],
  ['de', '11.5.75'],
  ['de', 'May 11th, 1975'],
  ['en-US', '5/11/1975'],
  ['es', '11 de mayo de 1975'],
  ['fi', '11. toukokuuta 1975'],
  ['pl', '11 maja 1975'],
  ['sv', '75-05-11'],
  ['sv', '19750511'],
  ['sv', '11/5 1975'],
])('in %s, "%s" is 11 May 1975', (locale, text) => {
  expect(readDate(text, locale)).toEqual({ day: '11', month: '5', year: '1975' });
});

test('a day that cannot be a month overrules the order', () => {
  expect(readDate('25/12/1990', 'en-US')).toEqual(readDate('12/25/1990', 'nl'));
  expect(readDate('25/12/1990', 'en-US')).toMatchObject({ day: '25', month: '12' });
});

test.each(['11', '1975', '11-05', '40-40-1975', 'soon'])('"%s" is no whole date', (text) => {
  expect(readDate(text, 'nl')).toBeUndefined();
});
