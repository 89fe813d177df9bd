import { createDecipheriv, createECDH, hkdfSync, randomBytes, randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { createServer, type IncomingHttpHeaders } from 'node:http';
import type { AddressInfo } from 'node:net';
import { buffer } from 'node:stream/consumers';
import { afterAll, beforeAll, jest } from '@jest/globals';
import type { PushedMessage, PushSubscriptionData } from '@kindling/shared/contract';

const TAG_BYTES = 16;

/** A browser's side of a subscription. It decrypts by RFC 8291, without the library that encrypts. */
export class Device {
  /** What its push service answers. */
  status = 201;
  readonly deliveries: { headers: IncomingHttpHeaders; body: Buffer }[] = [];
  readonly subscription: PushSubscriptionData;
  private readonly pair = createECDH('prime256v1');
  private readonly auth = randomBytes(16);

  constructor(endpoint: string) {
    const keys = { p256dh: this.pair.generateKeys('base64url'), auth: this.auth.toString('base64url') };
    this.subscription = { endpoint, keys };
  }

  get messages(): PushedMessage[] {
    return this.deliveries.map(({ body }) => JSON.parse(this.decrypt(body)) as PushedMessage);
  }

  private decrypt(body: Buffer): string {
    const salt = body.subarray(0, 16);
    const start = 21 + body.readUInt8(20);
    const senderKey = body.subarray(21, start);
    const info = Buffer.concat([Buffer.from('WebPush: info\0'), this.pair.getPublicKey(), senderKey]);
    const secret = Buffer.from(hkdfSync('sha256', this.pair.computeSecret(senderKey), this.auth, info, 32));
    const derive = (name: string, length: number): Buffer =>
      Buffer.from(hkdfSync('sha256', secret, salt, `Content-Encoding: ${name}\0`, length));

    const cipher = createDecipheriv('aes-128-gcm', derive('aes128gcm', 16), derive('nonce', 12));
    cipher.setAuthTag(body.subarray(-TAG_BYTES));
    const padded = Buffer.concat([cipher.update(body.subarray(start, -TAG_BYTES)), cipher.final()]);
    return padded.subarray(0, padded.lastIndexOf(2)).toString();
  }
}

/** Stands in for every push service: during a file's tests, each `fetch` goes to it, on loopback. */
export function pushService(): { newDevice(): Device } {
  const devices = new Map<string | undefined, Device>();
  const server = createServer((request, response) => {
    void buffer(request).then((body) => {
      const device = devices.get(request.url);
      device?.deliveries.push({ headers: request.headers, body });
      response.writeHead(device?.status ?? 404).end();
    });
  });

  beforeAll(async () => {
    await once(server.listen(0, '127.0.0.1'), 'listening');
    const origin = `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
    const send = fetch;
    jest
      .spyOn(globalThis, 'fetch')
      .mockImplementation((address, init) => send(origin + new URL(new Request(address).url).pathname, init));
  });
  afterAll(() => server.close().closeAllConnections());

  return {
    newDevice() {
      const path = `/fcm/send/${randomUUID()}`;
      const device = new Device(`https://fcm.googleapis.com${path}`);
      devices.set(path, device);
      return device;
    },
  };
}
