import { request, type IncomingMessage } from 'node:http';
import { text } from 'node:stream/consumers';
import autocannon from 'autocannon';
import type { Call } from './calls';

const CONNECTIONS = 32;
const TIMEOUT_SECONDS = 60;

/** Gives the answer as soon as it starts. Any status but 200 is an error. */
export async function open(origin: string, { method, path, headers, body }: Call): Promise<IncomingMessage> {
  const response = await new Promise<IncomingMessage>((resolve, reject) => {
    const sent = request(origin + path, { method, headers, timeout: TIMEOUT_SECONDS * 1000 }, resolve);
    sent.on('timeout', () => sent.destroy(new Error(`${method} ${path} got no answer.`)));
    sent.on('error', reject).end(body);
  });
  if (response.statusCode === 200) return response;
  throw new Error(`${method} ${path} was answered with ${response.statusCode}: ${await text(response)}`);
}

export async function ask(origin: string, call: Call): Promise<unknown> {
  return JSON.parse(await text(await open(origin, call)));
}

/** Makes `amount` calls as fast as they are answered, and gives how many that is a second. None may fail. */
export async function flood(origin: string, amount: number, nextCall: () => Call): Promise<number> {
  const result = await autocannon({
    url: origin,
    amount,
    connections: CONNECTIONS,
    timeout: TIMEOUT_SECONDS,
    bailout: 1,
    // It notices the end only when it takes a sample.
    sampleInt: 5,
    requests: [{ setupRequest: (defaults) => ({ ...defaults, ...nextCall() }) }],
  });
  if (result['2xx'] < amount) {
    throw new Error(`Of ${amount} requests, these were answered: ${JSON.stringify(result.statusCodeStats)}`);
  }
  return (amount * 1000) / (result.finish.getTime() - result.start.getTime());
}
