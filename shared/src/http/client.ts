import axios, { isAxiosError, type AxiosProgressEvent } from 'axios';
import axiosRetry, { exponentialDelay } from 'axios-retry';
import type { AnswerOf, CallName, Failure, InputOf } from '../contract';
import { fillPath, withQuery, type PathParams } from '../manifest';
import { ApiError } from './api-error';

const RETRIES = 5;
const TIMEOUT_MS = 30_000;

export interface CallOptions {
  signal?: AbortSignal;
  /** Gets the share of an upload that is sent, from 0 to 1. */
  onProgress?: (share: number) => void;
  /** For a write that the member may try again by hand. Otherwise each call makes its own. */
  idempotencyKey?: string;
}

/** The input may be left out where a call needs none. */
export type CallArguments<N extends CallName> =
  object extends InputOf<N>
    ? [input?: InputOf<N>, options?: CallOptions]
    : [input: InputOf<N>, options?: CallOptions];

interface AnyInput {
  params?: PathParams;
  query?: PathParams;
  body?: unknown;
}

export const client = axios.create({ headers: { 'X-Request-Type': 'client' } });

// Writes are repeated too, which their idempotency key makes safe.
axiosRetry(client, {
  retries: RETRIES,
  retryDelay: exponentialDelay,
  shouldResetTimeout: true,
  retryCondition: (error) => error.code !== 'ERR_CANCELED' && (error.response?.status ?? 500) >= 500,
});

let firstData = new Map<string, unknown>();
let onLoggedOut: ((askedAt: number) => void) | undefined;

/** Answers that came with the page, by address. Each serves one call, and none outlives a write. */
export function setFirstData(data: Record<string, unknown>): void {
  firstData = new Map(Object.entries(data));
}

/** The listener gets the `performance.now()` at which the refused call began. */
export function whenLoggedOut(listener: (askedAt: number) => void): void {
  onLoggedOut = listener;
}

export function newIdempotencyKey(): string {
  // Unlike randomUUID, this also exists on a page without HTTPS.
  return Array.from(crypto.getRandomValues(new Uint32Array(4)), (part) => part.toString(36)).join('-');
}

export function addressOf(name: CallName, input: object = {}): string {
  const { params, query } = input as AnyInput;
  return withQuery(fillPath(name.slice(name.indexOf(' ') + 1), params), query);
}

export function peekFirstData(address: string): unknown {
  return firstData.get(address);
}

/** The answer to a call if it came with the page, for a store that wants it in its first render. */
export function takeFirstData<N extends CallName & `GET ${string}`>(
  name: N,
  input: InputOf<N>,
): AnswerOf<N> | undefined {
  const address = addressOf(name, input);
  const answer = firstData.get(address);
  firstData.delete(address);
  return answer as AnswerOf<N> | undefined;
}

/**
 * Makes a call of the contract, and throws an `ApiError` if it fails.
 * Write the name as a literal: the build records it, to know what a release needs of the server.
 */
export async function api<N extends CallName>(
  name: N,
  ...[input, options = {}]: CallArguments<N>
): Promise<AnswerOf<N>> {
  const method = name.slice(0, name.indexOf(' '));
  const url = addressOf(name, input);
  const early = firstData.get(url);
  if (method !== 'GET') firstData.clear();
  else if (firstData.delete(url)) return early as AnswerOf<N>;

  const { signal, onProgress, idempotencyKey } = options;
  const data = (input as AnyInput | undefined)?.body;
  const askedAt = performance.now();
  try {
    const response = await client.request<AnswerOf<N>>({
      method,
      url,
      data,
      signal,
      timeout: data instanceof FormData ? 0 : TIMEOUT_MS,
      headers: method === 'GET' ? {} : { 'Idempotency-Key': idempotencyKey ?? newIdempotencyKey() },
      onUploadProgress: onProgress && (({ progress = 0 }: AxiosProgressEvent) => onProgress(progress)),
    });
    return response.status === 204 ? (undefined as AnswerOf<N>) : response.data;
  } catch (error) {
    if (!isAxiosError<Partial<Failure> | null>(error)) throw error;
    const failure = new ApiError(error.response?.status ?? 0, error.response?.data ?? {});
    if (failure.code === 'authentication_required') onLoggedOut?.(askedAt);
    throw failure;
  }
}

/** Sends a report that needs no answer and no retry. It goes out even while the page closes. */
export function beacon<N extends CallName & `POST ${string}`>(name: N, input: InputOf<N>): void {
  const body = new Blob([JSON.stringify((input as AnyInput).body ?? {})], { type: 'application/json' });
  navigator.sendBeacon(addressOf(name, input), body);
}
