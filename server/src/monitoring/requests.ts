import { randomUUID } from 'node:crypto';
import type { IncomingMessage } from 'node:http';
import type { FastifyReply, FastifyRequest } from 'fastify';
import { isInjection } from 'light-my-request';
import type { Config } from '../base/config';
import type { Metrics } from './metrics';

export const REQUEST_ID = 'x-request-id';

/** Wide enough for what proxies make, and too narrow for an address or a sentence. */
const SANE_ID = /^[\w=-]{8,100}$/;
/** As nginx logs a request whose client left before the answer. */
const CLIENT_LEFT = 499;

declare module 'fastify' {
  interface FastifyRequest {
    /** For a document, the pattern of its page. All documents share one route of the server. */
    pagePattern?: string | undefined;
  }
}

/** A call that a document makes for its first data keeps that document's id. */
export function requestIdOf(request: IncomingMessage, { TRUSTED_PROXIES }: Config): string {
  const given = request.headers[REQUEST_ID];
  const isTrusted = typeof given === 'string' && (TRUSTED_PROXIES > 0 || isInjection(request));
  return isTrusted && SANE_ID.test(given) ? given : randomUUID();
}

function record(request: FastifyRequest, { raw }: FastifyReply, ms: number, metrics?: Metrics): void {
  const { method } = request;
  // Never the address itself, which may hold a token, a search or a member's id.
  const route = request.pagePattern ?? request.routeOptions.url ?? 'none';
  const status = raw.headersSent ? raw.statusCode : CLIENT_LEFT;
  metrics?.countRequest({ method, route, status }, ms);
  const level = route === '/healthz' && status === 200 ? 'debug' : 'info';
  request.log[level]({ method, route, status, ms: Math.round(ms * 10) / 10 }, 'request');
}

/** Answers with the request's id, and logs and counts the request when it ends. */
export function observe(request: FastifyRequest, reply: FastifyReply): void {
  reply.header(REQUEST_ID, request.id);
  const { metrics, services } = request.server;
  const isLogged = services.config.LOG_LEVEL === 'info' || services.config.LOG_LEVEL === 'debug';
  if (!(metrics ?? isLogged) || isInjection(request.raw)) return;
  const start = performance.now();
  reply.raw.on('close', () => record(request, reply, performance.now() - start, metrics));
}
