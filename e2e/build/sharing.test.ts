import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from '@playwright/test';
import { ROOT } from '../fixtures/program';

const RELEASES = join(ROOT, 'dist/releases');

/** Text from inside each singleton that minifying leaves as it is. */
const MARKERS = {
  React: '__CLIENT_INTERNALS_DO_NOT_USE_OR_WARN_USERS_THEY_CANNOT_UPGRADE',
  'React DOM': 'Minified React error',
  MobX: '[MobX]',
  'the session store': 'this.modals=new',
};

function singletonsIn(release: string): string[] {
  const folder = join(RELEASES, release);
  const scripts = readdirSync(folder, { recursive: true, encoding: 'utf8' }).filter((path) =>
    path.endsWith('.js'),
  );
  expect(scripts).not.toEqual([]);
  const code = scripts.map((path) => readFileSync(join(folder, path), 'utf8')).join('\n');
  return Object.entries(MARKERS).flatMap(([name, marker]) => (code.includes(marker) ? [name] : []));
}

test('the shell holds React, MobX and the session store', () => {
  expect(singletonsIn('shell')).toEqual(Object.keys(MARKERS));
});

for (const remote of readdirSync(ROOT).filter((name) => name.startsWith('mf-'))) {
  test(`${remote} sends none of them to the browser`, () => {
    expect(singletonsIn(remote)).toEqual([]);
  });
}
