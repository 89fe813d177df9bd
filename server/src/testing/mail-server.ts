import { afterAll, beforeAll } from '@jest/globals';
import { MailServer } from './smtp';

/** Call it before `testServer`, whose `SMTP_URL` is its `url`. */
export function mailServer(): MailServer {
  const server = new MailServer();
  beforeAll(() => server.start());
  afterAll(() => server.stop());
  return server;
}
