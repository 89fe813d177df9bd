import { createTransport } from 'nodemailer';
import { SECOND } from './clock';
import { MailRefused, type Mailer } from './mail';

/** The library's own are longer than a job may take, and a job that overruns is started a second time. */
const TIMEOUTS = {
  connectionTimeout: 15 * SECOND,
  greetingTimeout: 30 * SECOND,
  socketTimeout: 120 * SECOND,
};

/** A relay also answers 5xx when it does not accept us, which the operator can mend. */
const ABOUT_SENDER = /^53\d|\b5\.(7\.\d+|1\.[78])\b|relay|authenticat|sender/i;
const NO_SUCH_MAILBOX = /^\d{3}[ -]5\.(1\.\d+|2\.1)\b|^55[013](?![ -]5\.\d)/;
const ADDRESS = /\S+@\S+/g;

interface SmtpError extends Error {
  command?: string;
  response?: string;
}

function failureOf({ message, command, response = '' }: SmtpError): Error {
  // Servers quote the recipient, who must stay out of the log.
  const said = message.replace(ADDRESS, '<address>');
  const answer = response.replace(ADDRESS, '');
  if (answer.startsWith('5') && command === 'DATA') return new MailRefused(said, false);
  if (answer.startsWith('5') && command === 'RCPT TO' && !ABOUT_SENDER.test(answer)) {
    return new MailRefused(said, NO_SUCH_MAILBOX.test(answer));
  }
  return new Error(`The mail server did not take a mail: ${said}`);
}

export function smtpMailer(address: string): Mailer {
  const url = new URL(address);
  for (const [name, value] of Object.entries(TIMEOUTS)) {
    if (!url.searchParams.has(name)) url.searchParams.set(name, String(value));
  }
  const transport = createTransport(url.href);
  return {
    async send({ to, unsubscribeUrl, ...mail }) {
      const headers = {
        'Auto-Submitted': 'auto-generated',
        ...(unsubscribeUrl && {
          // Some mail apps overlook a header that is folded onto a second line.
          'List-Unsubscribe': { prepared: true, value: `<${unsubscribeUrl}>` },
          'List-Unsubscribe-Post': 'List-Unsubscribe=One-Click',
        }),
      };
      await transport
        .sendMail({ ...mail, headers, to: { name: '', address: to } })
        .catch((error: unknown) => {
          throw failureOf(error as SmtpError);
        });
    },
  };
}
