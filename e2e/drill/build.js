import { fileURLToPath } from 'node:url';
import { build } from 'esbuild';

// As deep in the checkout as the fixtures, which find its root from where they lie.
await build({
  absWorkingDir: fileURLToPath(new URL('..', import.meta.url)),
  entryPoints: { drill: 'drill/main.ts' },
  outdir: 'dist',
  bundle: true,
  format: 'esm',
  platform: 'node',
  target: 'node20',
  external: ['@kindling/tooling/*', 'aws4fetch', 'commander', 'pg', 'postal-mime', 'sharp', 'smtp-server'],
  logLevel: 'warning',
});
