import { existsSync } from 'node:fs';
import { readConfig, SHARED_SETTINGS, StartError } from '@kindling/server';
import {
  makeSecretKey,
  StaffRefusal,
  withInstallation,
  type FirstRecords,
  type Installation,
  type Made,
} from '@kindling/server/setup';
import { BUNDLED } from '../bundled';
import { CommandError } from '../output';
import { addSettings, dataDir, readSettings, settingsFile, type Settings } from '../settings-file';
import { ask, flagOf, inTerminal, QUESTIONS, type Answers, type Topic } from './questions';
import { report } from './report';

const SITE: Topic[] = ['site', 'name', 'countries', 'language', 'timeZone', 'supportEmail'];
const OWNER: Topic[] = ['owner', 'ownerName'];

async function chooseSettings(flags: Answers): Promise<Settings> {
  const { env } = process;
  const known = { databaseUrl: env.DATABASE_URL, smtpUrl: env.SMTP_URL, ...flags };
  const answers = existsSync(settingsFile()) ? known : await ask(known, ['databaseUrl', 'smtpUrl']);
  const kept = readSettings();
  for (const [name, flag] of Object.entries({ DATABASE_URL: flags.databaseUrl, SMTP_URL: flags.smtpUrl })) {
    if (flag && kept[name] && flag !== kept[name]) {
      throw new CommandError(`${settingsFile()} has another ${name}. To change it, edit that file.`);
    }
  }
  return {
    ...Object.fromEntries(SHARED_SETTINGS.map((name) => [name, env[name]?.trim()])),
    SECRET_KEY: env.SECRET_KEY?.trim() || (await makeSecretKey(dataDir())),
    DATABASE_URL: answers.databaseUrl,
    SMTP_URL: answers.smtpUrl,
    LOG_LEVEL: env.LOG_LEVEL || 'info',
  };
}

function recordsOf(answers: Answers): FirstRecords {
  const { site = '', name, countries, language, timeZone, supportEmail, owner = '', ownerName } = answers;
  const settings = {
    name,
    countries,
    domain_language: language,
    time_zone: timeZone,
    support_email: supportEmail,
  };
  const given = Object.entries(settings).filter(([, value]) => value);
  return {
    site: { origin: site, settings: Object.fromEntries(given) },
    owner: { email: owner, name: ownerName?.trim() || owner },
  };
}

/** In a terminal, an answer that the server refuses is asked again. */
async function complete(installation: Installation, answers: Answers): Promise<Made> {
  try {
    return await installation.complete(recordsOf(answers));
  } catch (error) {
    if (!(error instanceof StaffRefusal)) throw error;
    const faultOf = (topic: Topic): string | undefined => error.fields[QUESTIONS[topic].field ?? ''];
    const refused = [...SITE, ...OWNER].filter(faultOf);
    const faults = refused.map((topic) => `${flagOf(topic)}: ${String(faultOf(topic))}`).join('\n');
    if (!inTerminal() || !faults) throw new CommandError(faults || error.message);
    console.error(`\n${faults}`);
    return complete(installation, { ...answers, ...(await ask({}, refused)) });
  }
}

async function setUp(flags: Answers): Promise<void> {
  const settings = await chooseSettings(flags);
  const config = readConfig({ ...process.env, ...settings });
  console.log('• Opening and migrating the database…');
  await withInstallation({ config, ...BUNDLED }, async (installation) => {
    const { existing } = installation;
    const answers = await ask(flags, [...(existing.site ? [] : SITE), ...(existing.owner ? [] : OWNER)]);
    const added = await addSettings(settings);
    const made = await complete(installation, answers);
    // The server speaks no TLS itself, so an HTTPS site has a proxy.
    if (made.site?.startsWith('https:')) added.push(...(await addSettings({ TRUSTED_PROXIES: '1' })));
    console.log(report({ config, added, existing, made }));
  });
}

export async function init(flags: Answers): Promise<void> {
  await setUp(flags).catch((error: unknown) => {
    throw error instanceof StartError ? new CommandError(error.message) : error;
  });
}
