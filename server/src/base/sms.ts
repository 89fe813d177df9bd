import { z } from 'zod';
import { SECOND } from './clock';
import type { Config } from './config';

const TWILIO = 'https://api.twilio.com';
const TIMEOUT = 8 * SECOND;

/** Twilio's codes for a number that is invalid, in a barred region, opted out, unreachable or not mobile. */
const FAULTS_OF_NUMBER = [21211, 21408, 21610, 21612, 21614];

const failure = z.object({ code: z.number() });

export function canSendSms(config: Config): boolean {
  return Boolean(config.TWILIO_ACCOUNT_SID);
}

/** Hands a text to Twilio, for a number in E.164. Throws if the fault is not the number's. */
export async function sendSms(config: Config, to: string, text: string): Promise<'sent' | 'bad_number'> {
  const {
    TWILIO_URL = TWILIO,
    TWILIO_ACCOUNT_SID: account,
    TWILIO_AUTH_TOKEN: token,
    TWILIO_FROM: from,
  } = config;
  if (!account || !token || !from) throw new Error('Twilio is not set up.');
  const sender = /^MG[0-9a-f]{32}$/i.test(from) ? 'MessagingServiceSid' : 'From';
  const url = `${TWILIO_URL.replace(/\/$/, '')}/2010-04-01/Accounts/${account}/Messages.json`;
  const response = await fetch(url, {
    method: 'POST',
    headers: { authorization: `Basic ${Buffer.from(`${account}:${token}`).toString('base64')}` },
    body: new URLSearchParams({ To: to, [sender]: from, Body: text }),
    signal: AbortSignal.timeout(TIMEOUT),
  });
  const code = failure.safeParse(await response.json().catch(() => undefined)).data?.code;
  if (response.ok) return 'sent';
  if (code && FAULTS_OF_NUMBER.includes(code)) return 'bad_number';
  // Twilio's own message repeats the number, so it stays out of the log.
  throw new Error(`Twilio answered ${response.status}, with error ${code ?? 'unknown'}.`);
}
