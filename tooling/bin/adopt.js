import { markInstalled } from '../tasks/install.js';
import { main, run } from '../workspace.js';

// The last step of `kindling remote create`, after its install.
await main(async () => {
  // Or else the changed lock file would make the next `npm start` install everything again.
  markInstalled();
  // Where lines break depends on the length of the remote's name.
  await run('prettier', ['--write', '--log-level', 'warn', ...process.argv.slice(2)]);
});
