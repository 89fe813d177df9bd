import { readAmount } from '@kindling/shared/rules';
import iconv from 'iconv-lite';
import { readSheet } from './spreadsheet';

const COLUMNS = { name: { required: true }, amount: {}, due_date: { also: ['day'] } };

function read(file) {
  return readSheet(Buffer.from(file), COLUMNS).rows.map((row) => ({
    values: [row.text('name'), row.amount('amount', 'EUR'), row.date('due_date')],
    line: row.line,
    faults: row.faults,
  }));
}

const PLAIN = 'name,amount,due_date\nZoë €,1234.50,2027-03-31\n';

test.each([
  ['commas', PLAIN],
  ['semicolons and decimal commas', 'name;amount;due_date\r\nZoë €;1.234,50;31.03.2027\r\n'],
  ['a declared separator', 'sep=|\nname|amount|day\nZoë €|€ 1 234,5|31 March 2027'],
  ['a BOM and quotes', '\uFEFF"name","amount","day"\r"Zoë €","1,234.50","3/31/2027 0:00"'],
  ['UTF-16 with tabs', iconv.encode(PLAIN.replace(/,/g, '\t'), 'utf-16')],
  ['Windows-1252', iconv.encode(PLAIN, 'windows-1252')],
  [
    'a title and empty rows',
    'Name list, March;;\n;;\n NAME ;Due Date;Amount;\n;;\n Zoë € ;20270331;1234,5;\n\n',
  ],
])('a file with %s is read', (_, file) => {
  expect(read(file)).toMatchObject([{ values: ['Zoë €', 123450, '2027-03-31'], faults: [] }]);
});

test('a row keeps the line that it starts on', () => {
  expect(read('Title\n\nname,amount\n"two\r\nlines",1\n\nlast,2').map(({ line }) => line)).toEqual([4, 7]);
});

test('day and month are told apart only by the other dates of their column', () => {
  const first = (...dates) => read(`name,day\n${dates.map((date) => `a,${date}`).join('\n')}`)[0];
  expect(first('03/04/2027', '13/04/2027').values[2]).toBe('2027-04-03');
  expect(first('03/04/2027', '04/13/2027').values[2]).toBe('2027-03-04');
  for (const others of [[], ['13/04/2027', '04/13/2027']]) {
    expect(first('03/04/2027', ...others).faults).toEqual([
      expect.stringContaining('2027-04-03 or 2027-03-04'),
    ]);
  }
  for (const date of ['2027-02-30', '03/04/27', '46477']) expect(first(date).faults).toHaveLength(1);
});

test('an unquoted decimal comma between commas is a fault, not a smaller amount', () => {
  expect(read('name,amount\na,19,99')[0].faults).toEqual([expect.stringContaining('more cells')]);
});

test.each([
  '1.234',
  '1,234',
  '19.999,999',
  '1.2.3',
  '12 34',
  '-5',
  '5-',
  '(5)',
  '$5',
  '5 GBP',
  '1e3',
  '.',
  '',
])('%j is no certain amount in euros', (written) => {
  expect(readAmount(written, 'EUR')).toEqual({ fault: expect.any(String) });
});

test.each([
  ['PK\u0003\u0004', 'not a CSV file'],
  ['a,1\nb,2', 'no header row'],
  ['amount\n1', 'line 1 lacks: name'],
  ['name,day,due date\na,,', 'two columns for due_date'],
  ['name\n\n', 'no rows'],
  ['name\na\n"b\nc', 'Line 3 has a quotation mark'],
  [`name\n${'a\n'.repeat(5001)}`, 'may hold 5000 rows'],
])('file %# is refused with its cause', (file, cause) => {
  expect(() => read(file)).toThrow(cause);
});
