import { createTransport } from 'nodemailer';
import type { Clock } from './clock';
import type { Storage } from './storage';
import { randomToken } from './tokens';

export interface Mail {
  from: { name: string; address: string };
  to: string;
  subject: string;
  text: string;
  html: string;
}

/** Only jobs send mail, so a mail server that is down fails no request. */
export interface Mailer {
  send(mail: Mail): Promise<void>;
}

export function smtpMailer(url: string): Mailer {
  const transport = createTransport(url);
  return {
    async send(mail) {
      await transport.sendMail({ ...mail, to: { name: '', address: mail.to } });
    },
  };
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
