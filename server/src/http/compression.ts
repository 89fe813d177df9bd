import { promisify } from 'node:util';
import { brotliCompress, brotliCompressSync, constants, gzip, gzipSync } from 'node:zlib';
import type { FastifyRequest, onSendHookHandler } from 'fastify';
import { isInjection } from 'light-my-request';
import Negotiator from 'negotiator';

/** Less than this fits in one packet as it is. */
const MIN_LENGTH = 1400;
/** Up to this length, handing the work to a thread costs more than doing it. */
const MAX_INLINE_LENGTH = 100_000;

const TEXT = /^(text\/html|application\/json|image\/svg\+xml)/;

/** Quality 4 takes twice the time, to save 4%. */
const BROTLI = { params: { [constants.BROTLI_PARAM_QUALITY]: 2, [constants.BROTLI_PARAM_LGWIN]: 17 } };
const GZIP = { level: 4 };

const CODERS = {
  br: {
    inline: (text: string) => brotliCompressSync(text, BROTLI),
    aside: (text: string) => promisify(brotliCompress)(text, BROTLI),
  },
  gzip: {
    inline: (text: string) => gzipSync(text, GZIP),
    aside: (text: string) => promisify(gzip)(text, GZIP),
  },
};
const ENCODINGS = Object.keys(CODERS) as (keyof typeof CODERS)[];

/**
 * BREACH: a site that makes a browser ask for a private page, with guesses in the address, could read
 * that page from its compressed sizes. Visitors who arrive from an advert have nothing private in theirs.
 */
function couldLeakBySize(request: FastifyRequest): boolean {
  const from = request.headers['sec-fetch-site'];
  if (from !== 'cross-site' && from !== 'same-site') return false;
  return Boolean(request.known?.member) || /^(\/api)?\/admin/.test(request.url);
}

/** Compresses documents and larger JSON. Answers to writes may hold secrets, and files and streams are no strings. */
export const compress: onSendHookHandler = (request, reply, payload, done) => {
  if (
    typeof payload !== 'string' ||
    payload.length < MIN_LENGTH ||
    request.method !== 'GET' ||
    !TEXT.test(String(reply.getHeader('content-type'))) ||
    isInjection(request.raw)
  ) {
    done();
    return;
  }
  reply.header('vary', [reply.getHeader('vary') ?? [], 'accept-encoding'].flat().join(', '));
  const accepted = couldLeakBySize(request) ? [] : new Negotiator(request).encodings(ENCODINGS);
  const encoding = ENCODINGS.find((one) => accepted.includes(one));
  if (!encoding) {
    done();
    return;
  }
  reply.header('content-encoding', encoding);
  const coder = CODERS[encoding];
  if (payload.length <= MAX_INLINE_LENGTH) done(null, coder.inline(payload));
  else coder.aside(payload).then((bytes) => done(null, bytes), done);
};
