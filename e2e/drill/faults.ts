import { setTimeout as pause } from 'node:timers/promises';
import { until } from '../cluster';
import type { Crowd } from './crowd';
import type { Installation } from './installation';
import type { FaultName, Round } from './schedule';

interface Fault {
  title: string;
  /** Ends only when members have met the fault, so that no round passes by touching nothing. */
  strike?(site: Installation, crowd: Crowd): Promise<void>;
  mend?(site: Installation): Promise<void> | void;
}

const FAILED_MAILS = `select from pgboss.job where name = 'receipt-mail' and state = 'retry' and started_on > $1`;

const FAULTS: Record<FaultName, Fault> = {
  kill: { title: '' },
  'kill-all': {
    title: 'kill every process while one sends a mail',
    async strike(site) {
      const { mail } = site;
      const before = mail.stalled;
      mail.stalls = true;
      await until('a mail is under way', () => mail.stalled > before);
      await site.kill();
      mail.stalls = false;
    },
  },
  database: {
    title: 'crash PostgreSQL',
    async strike({ postgres }, crowd) {
      await postgres.stop('immediate');
      await crowd.awaitUnavailable();
    },
    mend: ({ postgres }) => postgres.start(),
  },
  'silent-database': {
    title: 'silence PostgreSQL',
    async strike({ relays }, crowd) {
      relays?.database.silence();
      await crowd.awaitUnavailable();
    },
    mend: ({ relays }) => relays?.database.mend(),
  },
  storage: {
    title: 'stop the file store',
    async strike({ seaweed }, crowd) {
      await seaweed.stop();
      await crowd.awaitUnavailable();
      await crowd.awaitProgress('text');
    },
    mend: ({ seaweed }) => seaweed.start(),
  },
  'silent-storage': {
    title: 'silence the file store',
    async strike({ relays }, crowd) {
      relays?.storage.silence();
      await crowd.awaitUnavailable();
      await crowd.awaitProgress('text');
    },
    mend: ({ relays }) => relays?.storage.mend(),
  },
  mail: {
    title: 'stop the mail server',
    async strike(site) {
      const since = new Date();
      await site.mail.stop();
      await until(
        'a receipt could not be sent',
        async () => (await site.query(FAILED_MAILS, [since])).length > 0,
      );
    },
    mend: ({ mail }) => mail.start(),
  },
};

export function titleOf({ fault, victim, seconds }: Round): string {
  const acts = [FAULTS[fault].title, victim !== undefined && `kill process ${victim + 1}`];
  return `${acts.filter(Boolean).join(' and ')}, for ${seconds} s more`;
}

/** Ends when members can do everything again. */
export async function play(
  { fault, victim, seconds }: Round,
  site: Installation,
  crowd: Crowd,
): Promise<void> {
  await FAULTS[fault].strike?.(site, crowd);
  if (victim !== undefined) await site.kill(victim);
  await pause(seconds * 1000);
  await FAULTS[fault].mend?.(site);
  // The process that is left must recover by itself, and serve everyone.
  if (victim !== undefined) await crowd.awaitProgress('text');
  await site.restartKilled();
  await crowd.awaitProgress('text', 'photo', 'payment');
}
