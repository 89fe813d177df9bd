import { z } from 'zod';
import { fromNow, MINUTE, SECOND } from '../../base/clock';
import type { Services } from '../../base/services';
import { hashToken } from '../../base/tokens';
import type { KeysOf } from '../keys';

const DEADLINE = 15 * SECOND;
const TOKEN_MARGIN = 5 * MINUTE;

/** What PayPal has ruled on. Any other status means that it could not tell, and the call may be repeated. */
const REFUSALS = [400, 403, 404, 422];

const grant = z.object({ access_token: z.string(), expires_in: z.number() });
const fault = z.object({ name: z.string(), details: z.array(z.object({ issue: z.string() })).optional() });

export interface PayPalAnswer {
  body: unknown;
  /** PayPal's code for why it refused, such as `INSTRUMENT_DECLINED`. */
  issue?: string;
}

/** By address and keys, so that new keys never use an old token. */
const tokens = new Map<string, { value: string; until: Date }>();

/** PayPal's REST API, for one app's keys. */
export class PayPalClient {
  private readonly url: string;
  private readonly credentials: string;

  constructor(
    private readonly services: Pick<Services, 'config' | 'clock'>,
    readonly keys: KeysOf<'paypal'>,
  ) {
    this.url = (services.config.PAYPAL_URL ?? 'https://api-m.paypal.com').replace(/\/+$/, '');
    this.credentials = Buffer.from(`${keys.client_id}:${keys.client_secret}`).toString('base64');
  }

  get(path: string): Promise<PayPalAnswer> {
    return this.call(path, { method: 'GET', headers: {} });
  }

  /** PayPal acts once on all calls with the same `requestId`. */
  post(path: string, json: string, requestId?: string): Promise<PayPalAnswer> {
    const once = requestId && { 'paypal-request-id': requestId, prefer: 'return=representation' };
    return this.call(path, {
      method: 'POST',
      headers: { 'content-type': 'application/json', ...once },
      body: json,
    });
  }

  private async token(renew: boolean): Promise<string> {
    const { clock } = this.services;
    const name = hashToken(this.url + this.credentials);
    const known = tokens.get(name);
    if (known && !renew && known.until > clock.now()) return known.value;

    const response = await fetch(`${this.url}/v1/oauth2/token`, {
      method: 'POST',
      headers: { authorization: `Basic ${this.credentials}` },
      body: new URLSearchParams({ grant_type: 'client_credentials' }),
      signal: AbortSignal.timeout(DEADLINE),
    });
    const granted = grant.safeParse(await response.json().catch(() => undefined)).data;
    if (!granted) throw new Error(`PayPal answered the client ID and secret with HTTP ${response.status}.`);
    const until = fromNow(clock, granted.expires_in * SECOND - TOKEN_MARGIN);
    tokens.set(name, { value: granted.access_token, until });
    return granted.access_token;
  }

  private async call(
    path: string,
    request: { method: string; headers: Record<string, string>; body?: string },
    renew = false,
  ): Promise<PayPalAnswer> {
    const response = await fetch(this.url + path, {
      ...request,
      headers: { ...request.headers, authorization: `Bearer ${await this.token(renew)}` },
      signal: AbortSignal.timeout(DEADLINE),
    });
    const body: unknown = await response.json().catch(() => undefined);
    if (response.ok) return { body };
    if (response.status === 401 && !renew) return this.call(path, request, true);

    const refusal = REFUSALS.includes(response.status) ? fault.safeParse(body).data : undefined;
    if (!refusal) throw new Error(`PayPal answered with HTTP ${response.status}.`);
    return { body, issue: refusal.details?.[0]?.issue ?? refusal.name };
  }
}
