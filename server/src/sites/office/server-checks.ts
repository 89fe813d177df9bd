import type { Services } from '../../base/services';
import type { Finding } from './finding';

/** The part of the launch checklist that only the server's environment can mend. */
export function checkServer({ config }: Services, isDemo: boolean): Finding[] {
  return [
    {
      id: 'mail',
      title: 'Mail server',
      found: Boolean(config.SMTP_URL) && 'SMTP_URL is set. Send a test mail to be sure of it.',
      lacking: 'Nobody gets an activation link. Start the server with SMTP_URL.',
    },
    {
      id: 'database',
      title: 'PostgreSQL',
      found: Boolean(config.DATABASE_URL) && 'DATABASE_URL is set.',
      lacking: 'The embedded database can lose data in a crash. Start the server with DATABASE_URL.',
    },
    {
      id: 'demo',
      title: 'The demo is off',
      found: !isDemo && 'There are no one-click logins.',
      lacking: 'Anyone can enter as an owner. Start the server without --demo, on a fresh database.',
    },
    {
      id: 'proxy',
      title: 'Trusted proxy',
      found: config.TRUSTED_PROXIES > 0 && 'TRUSTED_PROXIES is set.',
      lacking: 'Behind a proxy, all visitors count as one address. Start the server with TRUSTED_PROXIES.',
      optional: true,
    },
  ].map((finding) => ({ ...finding, fix: null }));
}
