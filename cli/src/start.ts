import { existsSync } from 'node:fs';
import type { RunningServer } from '@kindling/server';
import { Command } from 'commander';
import { BUNDLED } from './bundled';
import { settingsFile } from './settings-file';

function describe(server: RunningServer): string[] {
  const [main, ...others] = server.sites;
  return [
    `Kindling is ready at ${main ?? server.origin}`,
    ...others.map((site) => `  and at ${site}`),
    ...(main ? [] : ['  This database has no site yet. `kindling site create` makes one.']),
    ...(server.metrics ? [`  Its metrics are at ${server.metrics}`] : []),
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
    if (demo && existsSync(settingsFile())) {
      throw new StartError(
        `${settingsFile()} belongs to a real installation, which the demo would open to anyone. Set another DATA_DIR.`,
      );
    }
    const config = readConfig(process.env, { needsSecrets: !demo });
    const server = await startServer({
      config,
      ...BUNDLED,
      extension: demo?.demo,
      onProgress: (step) => console.log(`• ${step}…`),
    });
    stopOnSignal(server);
    for (const warning of server.warnings) console.warn(`Warning: ${warning}`);
    const tour = demo && [
      ...(config.SMTP_URL
        ? []
        : ['  SMTP_URL is not set, so mail is kept in the local mailbox and not sent.']),
      '',
      `Tour, mailbox and one-click logins: ${server.sites[0] ?? server.origin}/demo`,
      ...demo.DEMO_LOGINS.map(({ label, email, password }) => `  ${label}: ${email}, password ${password}`),
    ];
    console.log(['', ...describe(server), ...(tour ?? []), ''].join('\n'));
  } catch (error) {
    if (!(error instanceof StartError)) throw error;
    console.error(`Kindling cannot start. ${error.message}`);
    process.exit(1);
  }
}

export const startCommand = new Command('start')
  .description('Run the server; its settings are environment variables, and kindling.env in DATA_DIR')
  .option('--demo', 'add two demo sites, their members, and stand-ins for outside services')
  .action(start);
