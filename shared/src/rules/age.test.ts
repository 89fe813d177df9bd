import { ageOn, calendarDateIn, isCalendarDate, latestBirthDate } from './age';

test('someone born on 29 February comes of age on 1 March in a common year', () => {
  expect(ageOn('2026-02-28', '2008-02-29')).toBe(17);
  expect(ageOn('2026-03-01', '2008-02-29')).toBe(18);
});

test('the calendar date follows the time zone', () => {
  const moment = new Date('2026-05-10T23:30:00Z');
  expect(calendarDateIn('Pacific/Auckland', moment)).toBe('2026-05-11');
  expect(calendarDateIn('America/Los_Angeles', moment)).toBe('2026-05-10');
});

test.each(['2026-02-30', '2026-13-01', '11-05-1975', '1975-5-11', ''])('"%s" is no date', (text) => {
  expect(isCalendarDate(text)).toBe(false);
});

test('the latest date of birth for an age exists on a leap day too', () => {
  expect(latestBirthDate('2026-06-15', 30)).toBe('1996-06-15');
  expect(latestBirthDate('2028-02-29', 18)).toBe('2010-02-28');
});
