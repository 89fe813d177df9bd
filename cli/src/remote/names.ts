import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { packageName, SERVER_PATHS } from '@kindling/shared/contract';
import { CommandError } from '../output';

function shortNameOf(name: string): string {
  return name.replace(/^mf-/, '');
}

/** A new remote's one route has its short name, as path and as name. */
function claimsRoute(folder: string, short: string): boolean {
  const manifest = join(folder, 'src/manifest.ts');
  const claim = new RegExp(`name: '${short}'|path: '/${short}(/\\{\\w+\\?\\})*'`);
  return existsSync(manifest) && claim.test(readFileSync(manifest, 'utf8'));
}

export function requireFreeName(checkout: string, name: string): void {
  if (!packageName.safeParse(name).success || !/^mf-[a-z]/.test(name)) {
    throw new CommandError('A remote is named "mf-" and lower-case words, such as mf-events.');
  }
  const short = shortNameOf(name);
  const folders = readdirSync(checkout);
  // The short name also starts the ids of its messages, as the shell's name starts those of the shell.
  const namesake = [name, short].find((folder) => folders.includes(folder));
  if (namesake) throw new CommandError(`${name} is taken: ${join(checkout, namesake)} exists.`);

  const owner = SERVER_PATHS.includes(short)
    ? 'the server'
    : folders.find((folder) => claimsRoute(join(checkout, folder), short));
  if (owner) throw new CommandError(`${name} is taken: its route /${short} belongs to ${owner}.`);
}

function capitalised(word: string): string {
  return word.charAt(0).toUpperCase() + word.slice(1);
}

/** Puts a remote's name in each form that the template's own name takes. */
export function renamed(text: string, name: string): string {
  const short = shortNameOf(name);
  const words = short.split('-');
  return text
    .replaceAll('sample-name', short)
    .replaceAll('SampleName', words.map(capitalised).join(''))
    .replaceAll('Sample name', capitalised(words.join(' ')));
}
