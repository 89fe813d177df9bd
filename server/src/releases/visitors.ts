import type { FastifyReply, FastifyRequest } from 'fastify';
import { DAY } from '../base/clock';
import { randomToken } from '../base/tokens';
import { setCookie } from '../http/cookies';
import type { Site } from '../sites/site';

const COOKIE = 'kindling_visitor';
const PURPOSE = 'visitor';
const LIFETIME = 30 * DAY;

/** The random id that keeps a browser on one side of a canary. It is signed, so it cannot be made up. */
export function knownVisitor(request: FastifyRequest): string | undefined {
  return request.server.signer.verify(PURPOSE, request.cookies[COOKIE]);
}

/** Gives the browser an id if it has none, and else renews it. */
export function greetVisitor(request: FastifyRequest, reply: FastifyReply, site: Site): string {
  const visitor = knownVisitor(request) ?? randomToken();
  setCookie(reply, site, {
    name: COOKIE,
    value: request.server.signer.sign(PURPOSE, visitor),
    lifetime: LIFETIME,
  });
  return visitor;
}
