#!/usr/bin/env node
import { Command } from 'commander';
import { startCommand } from './start';

declare const KINDLING_VERSION: string;

await new Command('kindling')
  .description('Runs and manages a Kindling server.')
  .version(KINDLING_VERSION)
  .addCommand(startCommand)
  .parseAsync();
