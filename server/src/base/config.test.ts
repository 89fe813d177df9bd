import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { readConfig, SHARED_SETTINGS } from './config';

test('the manual names every setting that `kindling init` keeps', () => {
  const manual = readFileSync(join(__dirname, '../../../docs/configuration.md'), 'utf8');
  expect(SHARED_SETTINGS.filter((name) => !manual.includes(`\`${name}\``))).toEqual([]);
});

test('an empty secret counts as missing, and is named with the others', () => {
  const given = { SECRET_KEY: ' ', S3_URL: 'https://s3.example.com/bucket' };
  expect(() => readConfig(given, { needsSecrets: true })).toThrow(
    /S3_ACCESS_KEY_ID and S3_SECRET_ACCESS_KEY are missing.*SECRET_KEY is missing/,
  );
});
