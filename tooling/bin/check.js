#!/usr/bin/env node
import { checkCode, runJest } from '../tasks/checks.js';
import { main } from '../workspace.js';

// `npm test -w <package>` checks that package alone. With arguments, only Jest runs, and gets them.
const args = process.argv.slice(2);
await main(() => (args.length > 0 ? runJest(process.cwd(), args) : checkCode(process.cwd())));
