import { Command } from 'commander';

const ABOUT_BACKUP = `
Servers may keep running. With DATABASE_URL it reads that database and the file store
itself. Without, or with KINDLING_URL, it asks the running server; if none runs, it opens
the embedded database. The file holds all members' data, but not SECRET_KEY.`;

const ABOUT_RESTORE = `
It restores to where a server with the same settings would look: DATABASE_URL or the
embedded database, and S3_URL or DATA_DIR. Set SECRET_KEY as it was.

Example:
  DATA_DIR=/var/lib/kindling DATABASE_URL=postgres://kindling@localhost/kindling \\
    kindling restore kindling.tar.gz`;

export const backupCommand = new Command('backup')
  .description('Save the database and all files in one archive')
  .argument('<file>', 'the archive to write, such as kindling.tar.gz')
  .addHelpText('after', ABOUT_BACKUP)
  .action(async (file: string) => (await import('./save')).saveBackup(file));

export const restoreCommand = new Command('restore')
  .description('Fill an empty database and file store from a backup')
  .argument('<file>', 'an archive that `kindling backup` wrote')
  .option('--keep-files', 'take a file store that is not empty, and add only the files that it lacks')
  .addHelpText('after', ABOUT_RESTORE)
  .action(async (file: string, flags: { keepFiles?: boolean }) =>
    (await import('./restore')).restoreBackup(file, flags),
  );
