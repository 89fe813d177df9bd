import { randomBytes } from 'node:crypto';
import { z } from 'zod';
import { mailboxMailer, type KeptMail } from '../base/mail';
import type { Services } from '../base/services';
import type { Api } from '../http/api';

const PATH = '/demo/twilio';
const DEMO_ACCOUNT = `AC${'0'.repeat(32)}`;

const message = z.strictObject({
  To: z.string().regex(/^\+[1-9]\d{6,14}$/),
  From: z
    .string()
    .regex(/^(\+[1-9]\d{6,14}|(?=.*[a-z])[a-z\d ]{1,11})$/i)
    .optional(),
  MessagingServiceSid: z
    .string()
    .regex(/^MG[0-9a-f]{32}$/i)
    .optional(),
  Body: z.string().min(1).max(1600),
});

const ERROR_CODES: Record<string, number> = { To: 21211, From: 21212, Body: 21602 };

export function isSms({ to }: KeptMail): boolean {
  return !to.includes('@');
}

/** Plays Twilio's Messages API over real HTTP, and puts each text in the demo's mailbox. */
export const twilioStandIn = {
  name: 'Twilio stand-in',

  adapt(services: Services, origin: string): Services {
    const {
      TWILIO_URL = origin + PATH,
      TWILIO_ACCOUNT_SID = DEMO_ACCOUNT,
      TWILIO_AUTH_TOKEN = 'demo-auth-token',
      TWILIO_FROM = 'Kindling',
    } = services.config;
    const config = { ...services.config, TWILIO_URL, TWILIO_ACCOUNT_SID, TWILIO_AUTH_TOKEN, TWILIO_FROM };
    return { ...services, config };
  },

  routes({ app }: Api): void {
    const { config, storage, clock } = app.services;
    const { TWILIO_URL: url, TWILIO_ACCOUNT_SID: account, TWILIO_AUTH_TOKEN: token } = config;
    if (!url || !account || !token || new URL(url).pathname !== PATH) return;
    const mailbox = mailboxMailer(storage, clock);

    app.post(`${PATH}/2010-04-01/Accounts/${account}/Messages.json`, async ({ headers, body }, reply) => {
      const refuse = (status: number, code: number, text: string) =>
        reply.code(status).send({ code, message: text, status });
      if (headers.authorization !== `Basic ${btoa(`${account}:${token}`)}`) {
        return refuse(401, 20003, 'Authenticate');
      }
      const isForm = headers['content-type']?.startsWith('application/x-www-form-urlencoded');
      const { data, error } = message.safeParse(isForm ? { ...(body as object) } : {});
      if (!data) {
        const field = String(error.issues[0]?.path[0] ?? 'A parameter');
        return refuse(400, ERROR_CODES[field] ?? 20001, `${field} is missing or not valid.`);
      }
      const { To: to, Body: text, From: from = data.MessagingServiceSid } = data;
      if (!from) return refuse(400, 21603, 'A sender is required.');

      await mailbox.send({ from: { name: from, address: '' }, to, subject: `SMS: ${text}`, text, html: '' });
      const sid = `SM${randomBytes(16).toString('hex')}`;
      return reply.code(201).send({ sid, account_sid: account, to, from, body: text, status: 'queued' });
    });
  },
};
