import { readdir, readFile, rm } from 'node:fs/promises';
import { build } from 'esbuild';

const { dependencies, devDependencies } = JSON.parse(await readFile('../package.json', 'utf8'));
// What a benchmark starts as a process of its own is named `*.process.ts`, and becomes `dist/*.process.js`.
const processes = (await readdir('src', { recursive: true })).filter((file) => file.endsWith('.process.ts'));

await rm('dist', { recursive: true, force: true });
await build({
  entryPoints: ['main.ts', ...processes].map((file) => `src/${file}`),
  outdir: 'dist',
  entryNames: '[name]',
  bundle: true,
  splitting: true,
  format: 'esm',
  platform: 'node',
  target: 'node20',
  mainFields: ['module', 'main'],
  // The tooling finds the checkout from where its own files lie.
  external: [...Object.keys({ ...dependencies, ...devDependencies }), '@kindling/tooling/*'],
  logLevel: 'warning',
});
