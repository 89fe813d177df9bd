import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { ROOT } from '../fixtures/program';

/** The shell commands that docs/deploying.md has under a heading. */
export async function commandsUnder(heading: string): Promise<string> {
  const manual = await readFile(join(ROOT, 'docs/deploying.md'), 'utf8');
  const section = manual.split(/^## /m).find((text) => text.startsWith(`${heading}\n`)) ?? '';
  const blocks = [...section.matchAll(/^```sh\n(.*?)^```/gms)].map(([, commands]) => commands);
  if (blocks.length === 0) throw new Error(`docs/deploying.md has no commands under "${heading}".`);
  return blocks.join('');
}
