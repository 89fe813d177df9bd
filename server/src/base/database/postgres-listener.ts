import pg from 'pg';
import { SECOND } from '../clock';

const RECONNECT_DELAY = SECOND;
/** A database that has not answered one ping when the next is due counts as gone. */
const PING_INTERVAL = 8 * SECOND;

interface Subscription {
  channel: string;
  onPayload: (payload: string) => void;
  onGap: (() => void) | undefined;
}

interface Troubles {
  onError: (error: Error) => void;
  /** The database stopped answering without closing the connection, as when its host is lost. */
  onSilence: () => void;
}

/** The one connection of a process that hears NOTIFY. It connects again when it breaks or falls silent. */
export class PostgresListener {
  private readonly subscriptions: Subscription[] = [];
  private connection: Promise<pg.Client> | undefined;
  private retry: NodeJS.Timeout | undefined;
  private closed = false;

  constructor(
    private readonly options: pg.ClientConfig,
    private readonly troubles: Troubles,
  ) {}

  async listen(subscription: Subscription): Promise<void> {
    this.subscriptions.push(subscription);
    await this.subscribe(subscription);
  }

  async close(): Promise<void> {
    this.closed = true;
    clearTimeout(this.retry);
    const client = await this.connection?.catch(() => undefined);
    await client?.end();
  }

  private async subscribe({ channel }: Subscription): Promise<void> {
    this.connection ??= this.connect();
    await (await this.connection).query(`listen ${pg.escapeIdentifier(channel)}`);
  }

  private async connect(): Promise<pg.Client> {
    const client = new pg.Client({ ...this.options, keepAlive: true });
    client.on('error', this.troubles.onError);
    client.on('end', () => {
      if (!this.closed) this.retry = setTimeout(() => void this.reconnect(), RECONNECT_DELAY);
    });
    client.on('notification', ({ channel, payload = '' }) => {
      for (const subscription of this.subscriptions) {
        if (subscription.channel === channel) subscription.onPayload(payload);
      }
    });
    await client.connect();
    this.keepPinging(client);
    return client;
  }

  /** A time limit on queries could not tell a long report from a lost host. */
  private keepPinging(client: pg.Client): void {
    let answered = true;
    const ping = (): void => {
      if (answered) {
        answered = false;
        client.query('select', () => (answered = true));
      } else {
        client.connection.stream.destroy();
        this.troubles.onSilence();
      }
    };
    // After a pause of this process, an answer that has arrived meanwhile must be read first.
    const timer = setInterval(() => setImmediate(ping), PING_INTERVAL).unref();
    client.on('end', () => clearInterval(timer));
  }

  /** A failed attempt ends its client, which plans the next one. */
  private async reconnect(): Promise<void> {
    this.connection = undefined;
    try {
      for (const subscription of this.subscriptions) await this.subscribe(subscription);
      for (const subscription of this.subscriptions) subscription.onGap?.();
    } catch (error) {
      this.troubles.onError(error as Error);
    }
  }
}
