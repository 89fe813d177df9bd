import { DRAFT_PARAMETER } from '@kindling/shared/rules';
import type { FastifyRequest } from 'fastify';
import { isbot } from 'isbot';
import { hashToken } from '../base/tokens';
import type { SiteServices } from '../http/context';
import { knownVisitor } from '../releases/visitors';
import type { Source } from '../tracking/source';

const PURPOSE_HEADERS = ['sec-purpose', 'purpose', 'x-purpose', 'x-moz'];
const MAX_LABEL_LENGTH = 100;

/** Whether a person opened this page, as opposed to a program, a browser that loads ahead, or a preview. */
export function isPerson({ method, headers, query }: FastifyRequest): boolean {
  const agent = headers['user-agent'];
  return (
    method === 'GET' &&
    Boolean(agent) &&
    !isbot(agent) &&
    !PURPOSE_HEADERS.some((name) => /prefetch|prerender|preview/i.test(String(headers[name]))) &&
    !/frame|embed|object/.test(String(headers['sec-fetch-dest'])) &&
    !(DRAFT_PARAMETER in (query as object))
  );
}

/** Differs per site, so that nothing crosses sites even if a cookie does. */
export function visitorOf({ site }: SiteServices, request: FastifyRequest): string | undefined {
  const id = knownVisitor(request);
  return id && hashToken(`${site.id} ${id}`);
}

export function pageKey(visitor: string, path: string): string {
  return hashToken(`${visitor} ${path}`);
}

export function labelOf(value = ''): string {
  return Array.from(value).slice(0, MAX_LABEL_LENGTH).join('');
}

export function labelsOf(source: Source = {}): Record<'network' | 'sub1' | 'sub2' | 'sub3', string> {
  return {
    network: labelOf(source.network?.toLowerCase()),
    sub1: labelOf(source.sub1),
    sub2: labelOf(source.sub2),
    sub3: labelOf(source.sub3),
  };
}
