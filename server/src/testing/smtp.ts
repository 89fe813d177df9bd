import { once } from 'node:events';
import type { AddressInfo } from 'node:net';
import { buffer } from 'node:stream/consumers';
import PostalMime, { type Email } from 'postal-mime';
import { SMTPServer } from 'smtp-server';

function errorOf(answer: string | undefined): Error | undefined {
  return answer === undefined
    ? undefined
    : Object.assign(new Error(answer.slice(4)), { responseCode: Number(answer.slice(0, 3)) });
}

/** A real SMTP server on loopback. It keeps its port and its mail over a stop and a start. */
export class MailServer {
  /** Answers such as `550 5.1.1 No such user`, by recipient: to the address, and to the mail itself. */
  readonly refusedRecipients = new Map<string, string>();
  readonly refusedMails = new Map<string, string>();
  /** While true, mail is read but neither taken nor refused, and its sender waits. */
  stalls = false;
  /** How many mails have met that. */
  stalled = 0;
  private readonly received: { to: string; mail: Email }[] = [];
  private server: SMTPServer | undefined;
  private port = 0;

  get url(): string {
    return `smtp://127.0.0.1:${this.port}`;
  }

  /** Oldest first. */
  mailTo(address: string): Email[] {
    return this.received.filter(({ to }) => to === address).map(({ mail }) => mail);
  }

  async start(): Promise<void> {
    this.server = new SMTPServer({
      disabledCommands: ['AUTH', 'STARTTLS'],
      disableReverseLookup: true,
      closeTimeout: 100,
      onRcptTo: ({ address }, _session, done) => done(errorOf(this.refusedRecipients.get(address))),
      onData: (stream, { envelope }, done) => {
        void buffer(stream).then(async (raw) => {
          if (this.stalls) {
            this.stalled++;
            return;
          }
          const to = envelope.rcptTo.map(({ address }) => address).join();
          const refusal = errorOf(this.refusedMails.get(to));
          if (!refusal) this.received.push({ to, mail: await PostalMime.parse(raw) });
          done(refusal);
        });
      },
    });
    // A sender that is killed resets its connection.
    this.server.on('error', () => undefined);
    const listener = this.server.listen(this.port, '127.0.0.1');
    await once(listener, 'listening');
    this.port = (listener.address() as AddressInfo).port;
  }

  async stop(): Promise<void> {
    await new Promise<void>((resolve) => this.server?.close(resolve));
  }
}
