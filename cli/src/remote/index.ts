import { existsSync } from 'node:fs';
import { mkdir, readdir, readFile, rm, stat, writeFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { Command } from 'commander';
import { CommandError } from '../output';
import { npm } from '../programs';
import { renamed, requireFreeName } from './names';

const TEMPLATE = 'tooling/remote-template';

function findCheckout(folder: string): string {
  if (existsSync(join(folder, TEMPLATE))) return folder;
  if (dirname(folder) === folder) throw new CommandError('Run this inside a checkout of Kindling.');
  return findCheckout(dirname(folder));
}

async function copyTemplate(checkout: string, name: string): Promise<void> {
  const template = join(checkout, TEMPLATE);
  for (const path of await readdir(template, { recursive: true })) {
    if (!(await stat(join(template, path))).isFile()) continue;
    const file = join(checkout, name, renamed(path, name));
    await mkdir(dirname(file), { recursive: true });
    await writeFile(file, renamed(await readFile(join(template, path), 'utf8'), name));
  }
}

async function create(name: string): Promise<void> {
  const checkout = findCheckout(process.cwd());
  requireFreeName(checkout, name);
  await copyTemplate(checkout, name);

  if (!npm(checkout, ['install', '--ignore-scripts', '--include=dev', '--no-audit', '--loglevel=error'])) {
    await rm(join(checkout, name), { recursive: true });
    throw new CommandError(`npm install failed, so ${name} was not created.`);
  }
  npm(checkout, ['run', '--silent', 'adopt', '--workspace', 'tooling', '--', name]);

  console.log(
    [
      `Created ${join(checkout, name)}. Commit it together with package-lock.json. Next:`,
      `  write its page in ${name}/src, and translate its title in ${name}/lang`,
      `  npm test -w ${name}`,
      `  kindling release publish ${name}`,
      `  kindling release promote ${name} <id>`,
    ].join('\n'),
  );
}

export const remoteCommand = new Command('remote').description('Add remotes to a checkout');

remoteCommand
  .command('create')
  .description('Make a remote with one page, its navigation item and its tests')
  .argument('<name>', 'such as mf-events')
  .action(create);
