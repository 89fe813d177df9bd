import { randomInt } from 'node:crypto';
import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { Command } from 'commander';
import { temporaryFolder } from '../fixtures/server';
import { CHECKS, type Finding } from './checks';
import { Crowd } from './crowd';
import { play, titleOf } from './faults';
import { Installation } from './installation';
import { scheduleOf } from './schedule';

const TIME_LIMIT_MINUTES = 20;
const MOST_BREACHES_SHOWN = 5;

const { seed, short } = new Command('npm run drill --')
  .description('Break a throw-away installation while members chat and pay, and check that nothing is lost')
  .option('--seed <text>', 'repeat the schedule of an earlier run', String(randomInt(1_000_000)))
  .option('--short', 'stop a process, the database, the store and mail once each', false)
  .parse()
  .opts<{ seed: string; short: boolean }>();

const site = new Installation();
const crowd = new Crowd(seed);

function say(line: string): void {
  console.log(`${(performance.now() / 1000).toFixed(0).padStart(4)} s  ${line}`);
}

function report(name: string, { figures, breaches }: Finding): void {
  say(`${breaches.length > 0 ? 'BREACH' : 'ok    '} ${name.padEnd(9)}  ${figures}`);
  for (const breach of breaches.slice(0, MOST_BREACHES_SHOWN)) console.log(`          ${breach}`);
  if (breaches.length > MOST_BREACHES_SHOWN) console.log(`          …${breaches.length} in all.`);
}

/** Gives whether every check held. */
async function drill(): Promise<boolean> {
  say('Starting PostgreSQL, SeaweedFS, mail, nginx and the server processes');
  await site.start({ relayed: !short });
  say('Members join');
  await crowd.gather(site);
  await crowd.begin();
  for (const round of scheduleOf(seed, short)) {
    say(`Fault: ${titleOf(round)}`);
    await play(round, site, crowd);
  }
  await crowd.rest();

  let held = true;
  for (const [name, check] of Object.entries(CHECKS)) {
    const finding = await check(site, crowd);
    report(name, finding);
    held &&= finding.breaches.length === 0;
  }
  return held;
}

function interruption(): Promise<never> {
  return new Promise((_resolve, reject) => {
    for (const signal of ['SIGINT', 'SIGTERM'])
      process.on(signal, () => reject(new Error(`It got ${signal}.`)));
    setTimeout(() => reject(new Error('It took too long.')), TIME_LIMIT_MINUTES * 60_000);
  });
}

async function keepLogs(): Promise<void> {
  const folder = await temporaryFolder();
  for (const [index, output] of site.outputs.entries())
    await writeFile(join(folder, `process-${index + 1}.log`), output);
  console.log(`The processes' logs are in ${folder}.`);
}

const missing = Installation.missing();
if (missing.length > 0) {
  console.error(missing.join('\n'));
  process.exit(1);
}

const command = `npm run drill -- ${short ? '--short ' : ''}--seed ${seed}`;
console.log(`To repeat this schedule: ${command}`);
const held = await Promise.race([drill(), interruption()]).catch((error: unknown) => {
  const breaches = [(error as Error).message, ...site.crashes, ...crowd.answers.wrong];
  report('drill', { figures: 'did not reach its end', breaches });
  return false;
});
await site.dispose();
if (!held) await keepLogs();
console.log(`The drill ${held ? 'passed' : 'failed'}: ${command}`);
// The members' pages are still open.
process.exit(held ? 0 : 1);
