import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { readSettings, settingsFile } from './settings-file';

const DATA_DIR = mkdtempSync(join(tmpdir(), 'kindling-settings-'));

beforeEach(() => {
  jest.replaceProperty(process, 'env', { DATA_DIR });
});
afterAll(() => rmSync(DATA_DIR, { recursive: true }));

test.each([
  ['a line of spaces', "PORT=1\n  \nSECRET_KEY='a#b'\n"],
  ['an indented comment', "PORT=1\n  # The key\nSECRET_KEY='a#b'"],
  ["Notepad's byte-order mark and line ends", "\ufeffPORT=1\r\nSECRET_KEY='a#b'\r\n"],
])('%s hides no setting', (_name, text) => {
  writeFileSync(settingsFile(), text);
  expect(readSettings()).toEqual({ PORT: '1', SECRET_KEY: 'a#b' });
});

test('a line that is no setting is named', () => {
  writeFileSync(settingsFile(), 'PORT=1\nSMTP_URL: smtp://mail\n');
  expect(readSettings).toThrow(/^Line 2 of .* must be NAME=value/);
});
