import { existsSync, readFileSync } from 'node:fs';
import { appendFile, chmod } from 'node:fs/promises';
import { resolve } from 'node:path';
import { parseEnv } from 'node:util';
import { CommandError } from './output';

export type Settings = Record<string, string | undefined>;

const HEADING = `# The settings of this Kindling installation. Environment variables go before them.
# Keep a copy of SECRET_KEY apart from the backups of the database.
`;

export function dataDir(): string {
  return resolve(process.env.DATA_DIR?.trim() || '.data');
}

export function settingsFile(): string {
  return resolve(dataDir(), 'kindling.env');
}

function readLines(): string[] {
  try {
    return readFileSync(settingsFile(), 'utf8').split(/\r\n|\r|\n/);
  } catch {
    throw new CommandError(`This user may not read ${settingsFile()}. Run the command as the server's user.`);
  }
}

/** Line by line, because `parseEnv` takes a line without `=`, even of spaces, for the start of the next name. */
export function readSettings(): Settings {
  if (!existsSync(settingsFile())) return {};
  const settings: Settings = {};
  for (const [index, written] of readLines().entries()) {
    const line = written.trim();
    if (line === '' || line.startsWith('#')) continue;
    if (!/^(export )?\w+\s*=/.test(line)) {
      throw new CommandError(`Line ${index + 1} of ${settingsFile()} must be NAME=value, in UTF-8.`);
    }
    Object.assign(settings, parseEnv(line));
  }
  return settings;
}

/** Fills in what the environment leaves open. The file lies in the data folder, so it cannot move that. */
export function loadSettings(): void {
  for (const [name, value] of Object.entries(readSettings())) {
    if (name !== 'DATA_DIR' && !process.env[name]?.trim()) process.env[name] = value;
  }
}

/** Node, systemd, Compose and a shell all take what stands in single quotes as it is. */
function lineOf([name, value = '']: [string, string | undefined]): string {
  if (/['\n\r]/.test(value)) {
    throw new CommandError(
      `${name} cannot hold a single quote or a line break. In an address, write ' as %27.`,
    );
  }
  return `${name}='${value}'\n`;
}

/** Adds the settings that the file lacks, and never changes one that it has. Gives the names added. */
export async function addSettings(settings: Settings): Promise<string[]> {
  const kept = readSettings();
  const added = Object.entries(settings).filter(([name, value]) => value && !kept[name]);
  if (added.length === 0) return [];
  const file = settingsFile();
  const before = existsSync(file) ? readFileSync(file, 'utf8') : undefined;
  const start = before === undefined ? HEADING : before.endsWith('\n') ? '' : '\n';
  const text = start + added.map(lineOf).join('');
  if (before !== undefined) await chmod(file, 0o600);
  await appendFile(file, text, { mode: 0o600, flush: true });
  return added.map(([name]) => name);
}
