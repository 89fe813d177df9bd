import { MAX_PAGE_SIZE, type StaffInvitation } from '@kindling/shared/contract';
import { ROLES, type Role } from '@kindling/shared/rules';
import { Command } from 'commander';
import { CommandError, minuteOf, printJson, table } from './output';
import { call } from './remote-server';

interface CreateOptions {
  email?: string;
  name?: string;
  role?: string[];
  site?: string[];
}

function addWords(text: string, earlier: string[] = []): string[] {
  return [
    ...earlier,
    ...text
      .toLowerCase()
      .split(/[\s,]+/)
      .filter(Boolean),
  ];
}

function roleOf(word: string): Role {
  const role = ROLES.find((one) => one === word);
  if (!role) throw new CommandError(`"${word}" is no role. Choose from ${ROLES.join(', ')}.`);
  return role;
}

function printInvitation({ email, link, expires_at }: StaffInvitation): void {
  console.log(
    `This link, also mailed to ${email}, sets up their login. It works once, until ${minuteOf(expires_at)}:\n${link}`,
  );
}

export const staffCommand = new Command('staff').description('Manage who may enter the back office');

staffCommand
  .command('create')
  .description('Invite someone; the last line is the link that sets their password and authenticator')
  .argument('[email]', 'their e-mail address')
  .option('--email <address>', 'the same, as a flag')
  .option('--name <name>', 'as the audit log will show it (default: their address)')
  .option('--role <roles>', `any of ${ROLES.join(', ')}, with commas (default: owner)`, addWords)
  .option('--site <domains>', 'the sites that they work on, with commas (default: every site)', addWords)
  .action(
    async (given: string | undefined, { email = given, name, role = ['owner'], site }: CreateOptions) => {
      if (!email) throw new CommandError('Give their e-mail address.');
      const body = { email, name: name ?? email, roles: role.map(roleOf), sites: site ?? null };
      const invitation = await call('POST /api/admin/staff', { body });
      console.log(`Invited as ${body.roles.join(', ')} on ${site?.join(', ') ?? 'every site'}.`);
      printInvitation(invitation);
    },
  );

staffCommand
  .command('reset')
  .description(
    'End the password, authenticator and logins of someone who is locked out; the last line is their new link',
  )
  .argument('<email>', 'their e-mail address')
  .action(async (given: string) => {
    const q = given.trim().toLowerCase();
    const { rows } = await call('GET /api/admin/staff', { query: { q, per_page: MAX_PAGE_SIZE } });
    const found = rows.find(({ email }) => email === q);
    if (!found)
      throw new CommandError(`No one on the staff has the address ${q}. See \`kindling staff list\`.`);
    printInvitation(await call('POST /api/admin/staff/{id}/resets', { params: { id: found.id } }));
  });

staffCommand
  .command('list')
  .description('List the staff')
  .option('--json')
  .action(async ({ json }: { json?: boolean }) => {
    const { rows } = await call('GET /api/admin/staff', { query: { per_page: MAX_PAGE_SIZE } });
    const lines = rows.map(({ name, email, roles, every_site, sites, status, last_login }) => [
      name,
      email,
      roles.join(', '),
      every_site ? 'all' : sites.join(', '),
      status,
      last_login && minuteOf(last_login),
    ]);
    if (json) printJson(rows);
    else console.log(table(['NAME', 'MAIL', 'ROLES', 'SITES', 'STATUS', 'LAST LOGIN'], lines));
  });
