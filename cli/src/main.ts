#!/usr/bin/env node
import { Command } from 'commander';
import { backupCommand, restoreCommand } from './backup';
import { initCommand } from './init';
import { landerCommand } from './lander';
import { ledgerCommand } from './ledger';
import { CommandError } from './output';
import { releaseCommand } from './release';
import { remoteCommand } from './remote';
import { loadSettings } from './settings-file';
import { siteCommand } from './site';
import { staffCommand } from './staff';
import { startCommand } from './start';
import { tokenCommand } from './token';

declare const KINDLING_VERSION: string;

const FIRST_STEPS = `
To look around:  kindling start --demo
To open a site:  kindling init, then kindling start

Settings are environment variables, and kindling.env in DATA_DIR (default: .data).
Commands that manage a server find it there, or by KINDLING_URL and KINDLING_TOKEN.`;

try {
  await new Command('kindling')
    .description('Runs and manages a Kindling server.')
    .version(KINDLING_VERSION)
    .addHelpText('after', FIRST_STEPS)
    .showHelpAfterError('See `kindling --help`.')
    .hook('preAction', loadSettings)
    .addCommand(initCommand)
    .addCommand(startCommand)
    .addCommand(releaseCommand)
    .addCommand(remoteCommand)
    .addCommand(siteCommand)
    .addCommand(landerCommand)
    .addCommand(staffCommand)
    .addCommand(tokenCommand)
    .addCommand(ledgerCommand)
    .addCommand(backupCommand)
    .addCommand(restoreCommand)
    .parseAsync();
} catch (error) {
  if (!(error instanceof CommandError)) throw error;
  console.error(error.message);
  process.exitCode = 1;
}
