import { resolve } from 'node:path';
import { Command, InvalidArgumentError } from 'commander';
import { packageNameOf } from '../package-name';
import { CommandError, kilobytes, printJson } from '../output';
import { call } from '../remote-server';
import { describeHistory, describePackage, describePreview, describeSlot } from './describe';
import { packRelease, sourceOf } from './pack';

const SITE = '--site <domain>';

interface SiteOption {
  site?: string;
}

function percentOf(text: string): number {
  const percent = Number(text.replace(/\s*%$/, ''));
  if (Number.isInteger(percent) && percent >= 1 && percent <= 100) return percent;
  throw new InvalidArgumentError('Give a whole number from 1 to 100.');
}

function scopeOf(name: string, { site }: SiteOption): string {
  return site ? `${name} on ${site}` : name;
}

async function publish(given: string, { site }: SiteOption): Promise<void> {
  const folder = resolve(given);
  // A wrong address or token shows before the build, not after it.
  await call('GET /api/admin/releases', {});
  const body = new FormData();
  body.set('archive', new Blob([new Uint8Array(await packRelease(folder))]), 'release.tar.gz');
  const answer = await call('POST /api/admin/releases', { query: { ...sourceOf(folder), site }, body });

  const { name, release, created, obstacles } = answer;
  console.log(
    `${created ? 'Published' : 'Already published:'} ${name}, ${kilobytes(release.brotli_bytes)} of JavaScript.`,
  );
  console.log(describePreview(answer));
  if (obstacles.length > 0) console.log(['It cannot be promoted yet:', ...obstacles].join('\n  '));
  else console.log(`Promote it with: kindling release promote ${name} ${release.id}`);
  console.log(release.id);
}

export const releaseCommand = new Command('release').description(
  'Release the shell and the remotes, each on its own',
);

releaseCommand
  .command('publish')
  .description("Build one package and upload it; the last line is the release's id")
  .argument('<folder>', "the package's folder, or a build of it")
  .option(SITE, 'the site of the preview link')
  .action(publish);

releaseCommand
  .command('preview')
  .description('Print a new link that runs the site with a release')
  .argument('<name>', 'the package', packageNameOf)
  .argument('<id>')
  .option(SITE, 'the site of the link')
  .action(async (name: string, id: string, { site }: SiteOption) => {
    console.log(
      describePreview(
        await call('POST /api/admin/releases/{name}/previews', { params: { name }, body: { id, site } }),
      ),
    );
  });

releaseCommand
  .command('promote')
  .description('Make a release live, or a canary')
  .argument('<name>', 'the package', packageNameOf)
  .argument('<id>')
  .option('--percent <n>', 'as a canary, for this share of visitors', percentOf)
  .option(SITE, 'on this site only')
  .action(async (name: string, id: string, options: SiteOption & { percent?: number }) => {
    const slot = await call('POST /api/admin/releases/{name}/promotions', {
      params: { name },
      body: { id, ...options },
    });
    console.log(`${scopeOf(name, options)}: ${describeSlot(slot)}.`);
  });

releaseCommand
  .command('rollback')
  .description('End the canary, or else go back to the previous release')
  .argument('<name>', 'the package', packageNameOf)
  .option(SITE, 'on this site only')
  .action(async (name: string, options: SiteOption) => {
    const slot = await call('POST /api/admin/releases/{name}/rollbacks', { params: { name }, body: options });
    console.log(`${scopeOf(name, options)}: ${describeSlot(slot)}.`);
  });

releaseCommand
  .command('status')
  .description("Show each release's share, and its loads and errors of the last day")
  .argument('[name]', 'only this package', packageNameOf)
  .option('--json')
  .action(async (only: string | undefined, { json }: { json?: boolean }) => {
    const all = Object.entries(await call('GET /api/admin/releases', {}));
    const packages = all.filter(([name]) => !only || name === only);
    if (only && packages.length === 0) throw new CommandError(`${only} has no releases.`);
    if (json) printJson(Object.fromEntries(packages));
    else console.log(packages.map(([name, status]) => describePackage(name, status)).join('\n\n'));
  });

releaseCommand
  .command('history')
  .description('Show who did what')
  .argument('[name]', 'only this package', packageNameOf)
  .option('--json')
  .action(async (name: string | undefined, { json }: { json?: boolean }) => {
    const { events } = await call('GET /api/admin/release-history', { query: { name } });
    if (json) printJson(events);
    else console.log(describeHistory(events));
  });

releaseCommand
  .command('prune')
  .description('Delete old releases now; the server also does so every night')
  .action(async () => {
    const { pruned } = await call('POST /api/admin/release-prunings', {});
    console.log(
      pruned.map(({ name, id }) => `Deleted ${name} ${id}.`).join('\n') || 'Every release is still needed.',
    );
  });
