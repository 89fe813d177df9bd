#!/usr/bin/env node
import { Command } from 'commander';
import { landerCommand } from './lander';
import { ledgerCommand } from './ledger';
import { CommandError } from './output';
import { releaseCommand } from './release';
import { remoteCommand } from './remote';
import { siteCommand } from './site';
import { staffCommand } from './staff';
import { startCommand } from './start';
import { tokenCommand } from './token';

declare const KINDLING_VERSION: string;

try {
  await new Command('kindling')
    .description('Runs and manages a Kindling server.')
    .version(KINDLING_VERSION)
    .addCommand(startCommand)
    .addCommand(releaseCommand)
    .addCommand(remoteCommand)
    .addCommand(siteCommand)
    .addCommand(landerCommand)
    .addCommand(staffCommand)
    .addCommand(tokenCommand)
    .addCommand(ledgerCommand)
    .parseAsync();
} catch (error) {
  if (!(error instanceof CommandError)) throw error;
  console.error(error.message);
  process.exitCode = 1;
}
