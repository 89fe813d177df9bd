import { createInterface } from 'node:readline/promises';
import { CommandError } from '../output';

export interface Answers {
  site?: string;
  name?: string;
  countries?: string;
  language?: string;
  timeZone?: string;
  supportEmail?: string;
  owner?: string;
  ownerName?: string;
  databaseUrl?: string;
  smtpUrl?: string;
}

export type Topic = keyof Answers;

interface Question {
  flag: string;
  /** Asked in a terminal, and shown by `--help`. */
  text: string;
  /** What an empty answer means. Without this, the question needs an answer. */
  otherwise?: string;
  /** The server's name for it, when it refuses the answer. */
  field?: string;
}

export const QUESTIONS: Record<Topic, Question> = {
  databaseUrl: {
    flag: '--database-url <url>',
    text: 'PostgreSQL, such as postgres://user:password@host/database',
    otherwise: 'the embedded database, for trying out',
  },
  smtpUrl: {
    flag: '--smtp-url <url>',
    text: 'The mail server, such as smtps://user:password@host:465',
    otherwise: 'no mail is sent',
  },
  site: { flag: '--site <address>', text: "The site's domain, such as example.com", field: 'origin' },
  name: { flag: '--name <name>', text: "The site's name, as members see it", field: 'name' },
  countries: { flag: '--countries <codes>', text: 'Its countries, such as NL,BE', field: 'countries' },
  language: {
    flag: '--language <code>',
    text: 'Its language, such as nl',
    otherwise: "each visitor's own",
    field: 'domain_language',
  },
  timeZone: {
    flag: '--time-zone <zone>',
    text: 'Its time zone, such as Europe/Amsterdam',
    otherwise: 'UTC',
    field: 'time_zone',
  },
  supportEmail: {
    flag: '--support-email <address>',
    text: 'The address that members write to',
    otherwise: 'set it later',
    field: 'support_email',
  },
  owner: { flag: '--owner <email>', text: "The owner's e-mail address", field: 'email' },
  ownerName: { flag: '--owner-name <name>', text: "The owner's name", otherwise: 'their address' },
};

export const inTerminal = (): boolean => process.stdin.isTTY && process.stdout.isTTY;

export const flagOf = (topic: Topic): string => QUESTIONS[topic].flag.replace(/ .*/, '');

export function wordingOf({ text, otherwise }: Question): string {
  return otherwise ? `${text} (default: ${otherwise})` : text;
}

async function prompt(question: Question): Promise<string | undefined> {
  const terminal = createInterface({ input: process.stdin, output: process.stdout });
  const left = new AbortController();
  terminal.on('close', () => left.abort());
  try {
    for (;;) {
      const answer = (await terminal.question(`${wordingOf(question)}\n> `, left)).trim();
      if (answer || question.otherwise) return answer || undefined;
    }
  } catch {
    throw new CommandError('\nStopped. Run `kindling init` again to go on.');
  } finally {
    terminal.close();
  }
}

/** Asks what the flags left open. Outside a terminal, it names the flags that are needed. */
export async function ask(given: Answers, topics: Topic[]): Promise<Answers> {
  const open = topics.filter((topic) => !given[topic]);
  const answers = { ...given };
  if (inTerminal()) {
    for (const topic of open) answers[topic] = await prompt(QUESTIONS[topic]);
    return answers;
  }
  const missing = open.filter((topic) => !QUESTIONS[topic].otherwise).map(flagOf);
  if (missing.length === 0) return answers;
  const flags = new Intl.ListFormat('en-GB').format(missing);
  throw new CommandError(
    `Give ${flags}, or run this in a terminal to be asked. See \`kindling init --help\`.`,
  );
}
