import type { Config } from '@kindling/server';
import type { Existing, Made } from '@kindling/server/setup';
import { minuteOf } from '../output';
import { settingsFile } from '../settings-file';

interface Outcome {
  config: Config;
  /** The names of the settings that were written. */
  added: string[];
  existing: Existing;
  made: Made;
}

function whatIsThere({ added, existing, made }: Outcome): string[] {
  return [
    `Settings  ${settingsFile()} (${added.length > 0 ? `wrote ${added.join(', ')}` : 'unchanged'})`,
    `Site      ${made.site ?? `${String(existing.site)} (unchanged)`}`,
    `Owner     ${made.invitation?.email ?? `${String(existing.owner)} (unchanged)`}`,
    ...(made.token
      ? [`Token     ${made.token}`, '          Shown this once. It is the KINDLING_TOKEN for other machines.']
      : []),
  ];
}

function whatIsNext({ config, added, existing, made }: Outcome): string[] {
  const { invitation } = made;
  const site = made.site ?? String(existing.site);
  return [
    added.includes('SECRET_KEY') && 'Keep a copy of SECRET_KEY. Without it, stored secrets cannot be read.',
    !config.DATABASE_URL && 'The embedded database is for trying out. Real members need DATABASE_URL.',
    !config.SMTP_URL && 'Add SMTP_URL to the settings. Until then, no mail is sent.',
    `Run \`kindling start\`${site.startsWith('https:') ? ', behind a proxy for HTTPS such as deploy/nginx.conf' : ''}.`,
    invitation
      ? `Set the owner's password and authenticator, before ${minuteOf(invitation.expires_at)}:\n     ${invitation.link}`
      : `Log in at ${site}/admin. \`kindling staff reset ${String(existing.owner)}\` gives a new link.`,
    `\`kindling site check ${new URL(site).hostname}\` lists what the site lacks before it opens.`,
  ].filter((step) => typeof step === 'string');
}

export function report(outcome: Outcome): string {
  const steps = whatIsNext(outcome).map((step, index) => `  ${index + 1}. ${step}`);
  return ['', ...whatIsThere(outcome), '', 'Next:', ...steps].join('\n');
}
