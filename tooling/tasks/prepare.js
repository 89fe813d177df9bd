import { main } from '../workspace.js';
import { buildAll } from './build.js';
import { markInstalled } from './install.js';

// npm runs this after an install and before it packs.
await main(async () => {
  if (['ci', 'install'].includes(process.env.npm_command ?? '')) markInstalled();
  await buildAll();
});
