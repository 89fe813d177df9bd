#!/usr/bin/env node
import { resolve } from 'node:path';
import { buildRelease } from '../release/build.js';
import { main } from '../workspace.js';

// Builds the package in the working directory, into `dist` or the folder that is given.
await main(async () => {
  const { name, id, files } = await buildRelease(process.cwd(), resolve(process.argv[2] ?? 'dist'));
  const scripts = Object.entries(files).filter(([path]) => path.endsWith('.js'));
  const bytes = scripts.reduce((sum, [, file]) => sum + (file.brotli ?? 0), 0);
  console.log(`${name} ${id}: ${(bytes / 1000).toFixed(1)} kB of JavaScript with Brotli`);
});
