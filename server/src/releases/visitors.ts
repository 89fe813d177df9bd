import type { FastifyReply, FastifyRequest } from 'fastify';
import { DAY } from '../base/clock';
import { randomToken } from '../base/tokens';
import { setCookie } from '../http/cookies';
import type { Site } from '../sites/site';

const COOKIE = 'kindling_visitor';
const PURPOSE = 'visitor';
const LIFETIME = 30 * DAY;

/** The random id that keeps a browser on one side of a canary or a split test. It is signed, so it cannot be made up. */
export function knownVisitor(request: FastifyRequest): string | undefined {
  return request.server.signer.verify(PURPOSE, request.cookies[COOKIE]);
}

/** Gives the browser an id if it has none, and else renews it. */
export function greetVisitor(request: FastifyRequest, reply: FastifyReply, site: Site): string {
  const visitor = knownVisitor(request) ?? randomToken();
  const value = request.server.signer.sign(PURPOSE, visitor);
  setCookie(reply, site, { name: COOKIE, value, lifetime: LIFETIME });
  if (request.cookies[COOKIE] !== value) {
    // A new id counts for this request too, and for the calls that a page makes with its headers.
    request.cookies[COOKIE] = value;
    request.headers.cookie = [`${COOKIE}=${value}`, request.headers.cookie].filter(Boolean).join('; ');
  }
  return visitor;
}
