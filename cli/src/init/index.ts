import { Command } from 'commander';
import { QUESTIONS, wordingOf, type Answers } from './questions';

const MORE = `
In a terminal it asks for what the flags leave open. It needs no running server, and
is safe to run again: it makes only what is missing, and changes no setting.

The secret key goes to kindling.env in DATA_DIR, with the settings that are in the
environment now, such as S3_URL or VEROTEL_SHOP_ID. Every command reads that file.

Example:
  kindling init --database-url postgres://kindling:password@localhost/kindling \\
    --site example.com --name Ember --countries NL,BE --owner you@example.com`;

export const initCommand = new Command('init')
  .description('Set up an installation: its secrets, first site, owner and token')
  .addHelpText('after', MORE)
  .action(async (flags: Answers) => (await import('./run')).init(flags));

for (const question of Object.values(QUESTIONS)) initCommand.option(question.flag, wordingOf(question));
