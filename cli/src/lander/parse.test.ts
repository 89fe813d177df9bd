import { parseLanderFile } from './parse';

const YAML = 'slug: 007\npublish: 2027-02-14\nvideo: null\ntexts:\n  no:\n    headline: Blåbær # a note\n';
const LANDER = { slug: '007', publish: '2027-02-14', video: null, texts: { no: { headline: 'Blåbær' } } };

test.each([
  ['YAML', Buffer.from(YAML)],
  ['YAML from Notepad', Buffer.from(`\uFEFF${YAML.replaceAll('\n', '\r\n')}`)],
  ['UTF-16', Buffer.from(`\uFEFF${YAML}`, 'utf16le')],
  ['Windows-1252', Buffer.from(YAML, 'latin1')],
  ['JSON with tabs', Buffer.from(JSON.stringify(LANDER, null, '\t'))],
  ['JSON with a last comma', Buffer.from(JSON.stringify(LANDER).replace(/\}$/, ',}'))],
])('reads %s', (_name, bytes) => {
  expect(parseLanderFile(bytes)).toEqual(LANDER);
});

test.each([
  ['slug: a\nheadline: We are #1\n', 'Line 2: YAML takes #1 for a comment'],
  ['colors:\n  accent: #2DD4C4\n', 'Line 2: YAML takes #2DD4C4 for a comment'],
  ['slug: a\nslug: b\n', 'line 2'],
  ['{"slug": "a"', 'neither JSON nor YAML'],
  ['slug: *a\n', 'neither JSON nor YAML'],
  ['- slug: a\n', 'one lander'],
  ['', 'one lander'],
])('refuses %j', (text, message) => {
  expect(() => parseLanderFile(Buffer.from(text))).toThrow(message);
});
