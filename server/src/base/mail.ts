import type { Clock } from './clock';
import type { Storage } from './storage';
import { randomToken } from './tokens';

export interface Mail {
  from: { name: string; address: string };
  to: string;
  subject: string;
  text: string;
  html: string;
  replyTo?: string;
  messageId?: string;
  /** Takes the one-click POST of RFC 8058. */
  unsubscribeUrl?: string;
}

/** Only jobs send mail, so a mail server that is down fails no request. */
export interface Mailer {
  send(mail: Mail): Promise<void>;
}

/** The retries of a job that sends mail. They span about two days or more. */
export const MAIL_RETRIES = 14;

/** The mail server will never take this mail, so it is no use trying again. */
export class MailRefused extends Error {
  constructor(
    message: string,
    /** Whether the address itself is at fault. */
    readonly isBounce: boolean,
  ) {
    super(message);
  }
}

export interface KeptMail extends Mail {
  id: string;
  sentAt: string;
}

const MAILBOX_FOLDER = 'mailbox';

/** Keeps mail in the file store, for a server without `SMTP_URL`. */
export function mailboxMailer(storage: Storage, clock: Clock): Mailer {
  let count = 0;
  return {
    async send(mail) {
      const now = clock.now();
      const id = [now.getTime(), String(count++).padStart(6, '0'), randomToken()].join('-');
      const kept: KeptMail = { ...mail, id, sentAt: now.toISOString() };
      await storage.put(`${MAILBOX_FOLDER}/${id}.json`, JSON.stringify(kept));
    },
  };
}

/** The local mailbox, newest first. */
export async function readMailbox(storage: Storage): Promise<KeptMail[]> {
  const mails: KeptMail[] = [];
  for (const key of await storage.list(MAILBOX_FOLDER)) {
    const file = await storage.get(key);
    if (file) mails.unshift(JSON.parse(file.toString()) as KeptMail);
  }
  return mails;
}

export function removeFromMailbox(storage: Storage, { id }: KeptMail): Promise<void> {
  return storage.remove(`${MAILBOX_FOLDER}/${id}.json`);
}
