import type { FastifyReply } from 'fastify';

/** Sends a file, or the one part of it that is asked for: Safari plays no video without that. */
export function sendRanged(reply: FastifyReply, content: Buffer): FastifyReply {
  const { range = '', 'if-range': condition } = reply.request.headers;
  const [, from, to] = /^bytes=(\d*)-(\d*)$/.exec(range) ?? [];
  reply.header('accept-ranges', 'bytes');
  if (condition || (!from && !to)) return reply.send(content);

  const size = content.length;
  const first = from ? Number(from) : Math.max(0, size - Number(to));
  const last = from && to ? Math.min(Number(to), size - 1) : size - 1;
  if (first > last) {
    return reply
      .code(416)
      .headers({ 'content-range': `bytes */${size}`, 'cache-control': 'no-store' })
      .send();
  }
  return reply
    .code(206)
    .header('content-range', `bytes ${first}-${last}/${size}`)
    .send(content.subarray(first, last + 1));
}
