import { fileURLToPath } from 'node:url';
import type { Config, RunningServer } from '@kindling/server';
import { Command } from 'commander';

function bundled(folder: string): string {
  return fileURLToPath(new URL(folder, import.meta.url));
}

function describe(server: RunningServer, config: Config): string[] {
  const [main, ...others] = server.sites;
  return [
    `Kindling is ready at ${main ?? server.origin}`,
    ...others.map((site) => `  and at ${site}`),
    ...(main ? [] : ['  This database has no site yet. `kindling site create` makes one.']),
    ...(config.SMTP_URL ? [] : ['  SMTP_URL is not set, so mail is kept in the local mailbox and not sent.']),
  ];
}

function stopOnSignal(server: RunningServer): void {
  let stopping: Promise<void> | undefined;
  // Under npm, Ctrl+C arrives twice: from the terminal and from npm.
  for (const signal of ['SIGINT', 'SIGTERM']) {
    process.on(signal, () => {
      stopping ??= server.stop().then(() => process.exit(0));
    });
  }
}

async function start(options: { demo?: boolean }): Promise<void> {
  const { readConfig, startServer, StartError } = await import('@kindling/server');
  const demo = options.demo ? await import('@kindling/server/demo') : undefined;
  try {
    const config = readConfig(process.env);
    const server = await startServer({
      config,
      migrations: bundled('migrations'),
      pages: bundled('pages'),
      releases: bundled('releases'),
      extension: demo?.demo,
      onProgress: (step) => console.log(`• ${step}…`),
    });
    stopOnSignal(server);
    for (const warning of server.warnings) console.warn(`Warning: ${warning}`);
    const tour = demo && [
      '',
      `Tour, mailbox and one-click logins: ${server.sites[0] ?? server.origin}/demo`,
      ...demo.DEMO_LOGINS.map(({ label, email, password }) => `  ${label}: ${email}, password ${password}`),
    ];
    console.log(['', ...describe(server, config), ...(tour ?? []), ''].join('\n'));
  } catch (error) {
    if (!(error instanceof StartError)) throw error;
    console.error(`Kindling cannot start. ${error.message}`);
    process.exit(1);
  }
}

export const startCommand = new Command('start')
  .description('Run the server; its settings are environment variables')
  .option('--demo', 'add two demo sites, their members, and stand-ins for outside services')
  .action(start);
