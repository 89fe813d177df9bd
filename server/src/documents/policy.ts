import type { FastifyReply } from 'fastify';
import type { Html } from '../base/html';

export interface PagePolicy {
  nonce: string;
  /** Addresses that pictures, fonts and translations may come from, beside the site itself. */
  sources?: string[];
}

/** Sends a page under a policy that runs only the scripts and styles that carry its nonce. */
export function sendPage(reply: FastifyReply, page: Html, { nonce, sources = [] }: PagePolicy): FastifyReply {
  const origins = sources.filter((source) => URL.canParse(source)).map((source) => new URL(source).origin);
  const own = ["'self'", ...new Set(origins)].join(' ');
  const policy = [
    `default-src ${own}`,
    `script-src 'nonce-${nonce}' 'strict-dynamic'`,
    `style-src 'nonce-${nonce}'`,
    `img-src ${own} data: blob:`,
    `worker-src 'self'`,
    `object-src 'none'`,
    `base-uri 'none'`,
    `frame-ancestors 'self'`,
  ];
  return reply
    .type('text/html; charset=utf-8')
    .headers({ 'content-security-policy': policy.join('; '), 'referrer-policy': 'same-origin' })
    .send(page.markup);
}
