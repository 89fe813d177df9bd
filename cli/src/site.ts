import { Command } from 'commander';
import { CommandError, printJson, table } from './output';
import { call } from './remote-server';

interface CreateOptions {
  name: string;
  countries: string[];
  alias?: string[];
  language?: string;
  timeZone?: string;
  supportEmail?: string;
  set?: string[];
  json?: boolean;
}

/** Settings that hold several values, such as a text per language, are given as JSON. */
function settingOf(assignment: string): [string, unknown] {
  const [, name, value = ''] = /^(\w+)=(.*)$/s.exec(assignment) ?? [];
  if (!name)
    throw new CommandError(`--set takes a name and a value, such as min_age=21, and not "${assignment}".`);
  try {
    return [name, /^[[{]/.test(value) ? JSON.parse(value) : value];
  } catch {
    throw new CommandError(`The value of ${name} starts as JSON does, but is none.`);
  }
}

/** By its id or its domain. Where there is only one site, it need not be named. */
export async function findSite(given: string | undefined): Promise<{ id: number; name: string }> {
  const { rows } = await call('GET /api/admin/sites', { query: { per_page: 1000 } });
  const wanted = given?.trim().toLowerCase().replace(/\/$/, '');
  const [site, other] = rows.filter(
    ({ id, origin }) =>
      wanted === undefined ||
      [String(id), origin, new URL(origin).host, new URL(origin).hostname].includes(wanted),
  );
  if (site && !other) return site;
  const fault = given === undefined ? 'site: This field is missing.' : `There is no site "${given}".`;
  throw new CommandError(`${fault} \`kindling site list\` names them.`);
}

async function printChecklist(site: number): Promise<number> {
  const { checks } = await call('GET /api/admin/sites/{site}/setup/checklist', { params: { site } });
  const open = checks.filter(({ state }) => state !== 'done');
  const rows = open.map(({ state, title, detail }) => [state, title, detail]);
  console.log(rows.length > 0 ? table(['STATE', 'BEFORE IT OPENS', ''], rows) : 'It is ready to open.');
  return open.filter(({ state }) => state === 'missing').length;
}

export const siteCommand = new Command('site').description('Create and check sites');

siteCommand
  .command('create')
  .description('Create a site with the default prices; it answers at once')
  .argument('<address>', 'its domain, or its whole address if that is not plain HTTPS')
  .requiredOption('--name <name>', 'what members see')
  .requiredOption('--countries <codes...>', 'such as NL,BE; the first is for visitors from elsewhere')
  .option('--alias <hosts...>', 'further host names that it answers on')
  .option('--language <code>', "such as nl; left out, it is the visitor's own")
  .option('--time-zone <zone>', 'such as Europe/Amsterdam; left out, it is UTC')
  .option('--support-email <address>')
  .option('--set <name=value...>', 'any other setting, such as signups=invite_only')
  .option('--json')
  .action(async (origin: string, options: CreateOptions) => {
    const settings = {
      name: options.name,
      countries: options.countries.join(),
      domain_language: options.language,
      time_zone: options.timeZone,
      support_email: options.supportEmail,
      ...Object.fromEntries((options.set ?? []).map(settingOf)),
    };
    const aliases = (options.alias ?? []).flatMap((hosts) => hosts.split(','));
    const site = await call('POST /api/admin/sites', { body: { origin, aliases, settings } });
    if (options.json) {
      printJson({ ...site, groups: undefined });
      return;
    }
    console.log(`Site ${site.id} answers at ${site.origin}, and its back office at ${site.origin}/admin.\n`);
    await printChecklist(site.id);
  });

siteCommand
  .command('list')
  .description('List all sites')
  .option('--json')
  .action(async ({ json }: { json?: boolean }) => {
    const { rows } = await call('GET /api/admin/sites', { query: { per_page: 1000 } });
    const cells = rows.map(({ id, name, origin, aliases, members }) => [id, name, origin, aliases, members]);
    if (json) printJson(rows);
    else console.log(table(['ID', 'NAME', 'ADDRESS', 'ALIASES', 'MEMBERS'], cells));
  });

siteCommand
  .command('check')
  .description('Print what the launch checklist lacks, and fail if the site is not ready')
  .argument('<site>', 'its id or its domain')
  .action(async (given: string) => {
    const site = await findSite(given);
    if ((await printChecklist(site.id)) > 0) throw new CommandError(`${site.name} is not ready to open.`);
  });
