import { readFile, rm } from 'node:fs/promises';
import { build } from 'esbuild';

// The workspaces are inlined. What the root package lists as its dependencies is installed beside it.
const { dependencies, version } = JSON.parse(await readFile('../package.json', 'utf8'));

await rm('dist', { recursive: true, force: true });
await build({
  entryPoints: { kindling: 'src/main.ts' },
  outdir: 'dist',
  chunkNames: '[name]-[hash]',
  bundle: true,
  splitting: true,
  format: 'esm',
  platform: 'node',
  target: 'node20',
  mainFields: ['module', 'main'],
  external: Object.keys(dependencies),
  define: { KINDLING_VERSION: JSON.stringify(version) },
  logLevel: 'warning',
});
