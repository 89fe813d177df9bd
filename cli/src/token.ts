import type { Token } from '@kindling/shared/contract';
import { Command } from 'commander';
import { CommandError, minuteOf, printJson, table } from './output';
import { packageNameOf } from './package-name';
import { call } from './remote-server';

interface CreateOptions {
  packages?: string[];
  owner?: boolean;
  email?: string;
}

function addPackages(text: string, earlier: string[] = []): string[] {
  return [...earlier, ...text.split(',').filter(Boolean).map(packageNameOf)];
}

function scopeOf({ packages }: Token): string {
  return packages?.join(', ') ?? 'everything';
}

export const tokenCommand = new Command('token').description(
  'Manage the tokens that this command logs in with',
);

tokenCommand
  .command('create')
  .description('Create a token; the last line is its secret, which is shown this once')
  .argument('[name]', 'who it is for, as the history will show it')
  .option('--packages <names...>', 'the packages that it may release', addPackages)
  .option('--owner', 'let it release everything and manage tokens')
  .option('--email <address>', "who hears of a withdrawn canary, in place of the release's author")
  .action(async (given: string | undefined, { packages, owner, email }: CreateOptions) => {
    if (Boolean(packages) === Boolean(owner)) throw new CommandError('Give either --packages or --owner.');
    const name = given ?? packages?.join('+') ?? 'owner';
    const { token, secret } = await call('POST /api/admin/tokens', {
      body: { name, packages: packages ?? null, email },
    });
    console.log(
      `Token ${token.id} ("${token.name}") may release ${scopeOf(token)}. Set this as KINDLING_TOKEN:\n${secret}`,
    );
  });

tokenCommand
  .command('list')
  .description('List all tokens, without their secrets')
  .option('--json')
  .action(async ({ json }: { json?: boolean }) => {
    const { tokens } = await call('GET /api/admin/tokens', {});
    const rows = tokens.map((token) => [
      token.id,
      token.name,
      scopeOf(token),
      token.email,
      minuteOf(token.created_at),
      token.revoked_at && minuteOf(token.revoked_at),
    ]);
    if (json) printJson(tokens);
    else console.log(table(['ID', 'NAME', 'MAY RELEASE', 'MAIL', 'CREATED', 'REVOKED'], rows));
  });

tokenCommand
  .command('revoke')
  .description('End a token at once')
  .argument('<token>', 'its id or its name')
  .action(async (given: string) => {
    const { tokens } = await call('GET /api/admin/tokens', {});
    const [token, another] = tokens.filter(
      ({ id, name, revoked_at }) => !revoked_at && [String(id), name].includes(given),
    );
    if (!token) throw new CommandError(`No token "${given}" is in use.`);
    if (another)
      throw new CommandError(
        `Several tokens answer to "${given}". Give the id from \`kindling token list\`.`,
      );
    await call('DELETE /api/admin/tokens/{id}', { params: { id: token.id } });
    console.log(`Token ${token.id} ("${token.name}") is revoked.`);
  });
