import { once } from 'node:events';
import { connect, createServer, type AddressInfo, type Socket } from 'node:net';

/** Stands between a server and its database or store, so that a test can take that away without stopping it. */
export class Relay {
  private readonly server = createServer((socket) => this.join(socket));
  private readonly sockets = new Set<Socket>();
  private state: 'open' | 'cut' | 'silent' = 'open';

  private constructor(private readonly target: URL) {}

  static async to(url: string): Promise<Relay> {
    const relay = new Relay(new URL(url));
    await once(relay.server.listen(0, '127.0.0.1'), 'listening');
    return relay;
  }

  /** The given address, through the relay. */
  get url(): string {
    const { port } = this.server.address() as AddressInfo;
    return Object.assign(new URL(this.target), { host: `127.0.0.1:${port}` }).href;
  }

  /** Breaks every connection, and each new one. */
  cut(): void {
    this.state = 'cut';
    for (const socket of this.sockets) socket.destroy();
  }

  /** As a lost host: nothing is answered and nothing is closed. Today's connections never work again. */
  silence(): void {
    this.state = 'silent';
    for (const socket of this.sockets) socket.unpipe().resume();
  }

  mend(): void {
    this.state = 'open';
  }

  async close(): Promise<void> {
    this.cut();
    await once(this.server.close(), 'close');
  }

  private keep(socket: Socket): Socket {
    this.sockets.add(socket);
    socket.on('close', () => this.sockets.delete(socket));
    return socket.setNoDelay().on('error', () => undefined);
  }

  private join(near: Socket): void {
    this.keep(near).resume();
    if (this.state === 'cut') near.destroy();
    if (this.state !== 'open') return;
    const far = this.keep(connect(Number(this.target.port || 5432), this.target.hostname));
    near.pipe(far).pipe(near);
    near.on('close', () => far.destroy());
    far.on('close', () => near.destroy());
  }
}
