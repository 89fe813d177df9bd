import { once } from 'node:events';
import http from 'node:http';
import https from 'node:https';
import { text } from 'node:stream/consumers';
import { pipeline } from 'node:stream/promises';
import { isLocal, throughProxy } from './addresses.js';

/**
 * @typedef {import('./document.js').Page} Page
 * @typedef {{ site: () => Promise<URL>, rewrite: (page: Page) => Promise<Page> }} Upstream
 */

/** All else, the event stream above all, is passed on as it comes. */
const REWRITTEN = /^(text\/html|application\/json)/;

/**
 * @param {URL} site
 * @param {http.RequestOptions} options
 * @returns {http.ClientRequest}
 */
export function requestTo(site, options) {
  // Browsers know names such as nl.localhost, and not every resolver does.
  const local = site.hostname.endsWith('.localhost') && { hostname: 'localhost' };
  return (site.protocol === 'https:' ? https : http).request(site, { ...local, ...options });
}

/**
 * The Host header picks the site, and a write must name that same host as its Origin.
 * @param {http.IncomingHttpHeaders} headers
 * @param {URL} site
 * @param {URL} proxy
 * @returns {http.OutgoingHttpHeaders}
 */
function headersFor(headers, site, proxy) {
  const plain = { ...headers, 'accept-encoding': 'identity' };
  if (isLocal(site.href)) return plain;
  return { ...plain, host: site.host, ...(headers.origin === proxy.origin && { origin: site.origin }) };
}

/**
 * @param {http.IncomingMessage} request
 * @param {http.ServerResponse} response
 * @param {Upstream} upstream
 * @returns {Promise<void>}
 */
async function exchange(request, response, upstream) {
  const site = await upstream.site();
  const proxy = new URL(`http://${request.headers.host}`);
  const { method, url: path = '/' } = request;
  const outgoing = requestTo(site, { method, path, headers: headersFor(request.headers, site, proxy) });
  // A site may refuse an upload, and hang up, before all of it is sent.
  request.pipe(outgoing).on('error', () => request.resume());
  const [answer] = /** @type {[http.IncomingMessage]} */ (await once(outgoing, 'response'));

  const { headers, statusCode: status = 200 } = answer;
  if (headers.location) headers.location = throughProxy(headers.location, site, proxy);
  if (!REWRITTEN.test(headers['content-type'] ?? '') || headers['content-encoding'] || method === 'HEAD') {
    response.writeHead(status, headers).flushHeaders();
    return pipeline(answer, response);
  }

  delete headers['content-length'];
  const page = { path, status, headers, body: throughProxy(await text(answer), site, proxy) };
  const result = headers['content-type']?.startsWith('text/html') ? await upstream.rewrite(page) : page;
  response.writeHead(result.status, result.headers).end(result.body);
}

/**
 * Answers a request with the site's answer to it.
 * @param {http.IncomingMessage} request
 * @param {http.ServerResponse} response
 * @param {Upstream} upstream
 * @returns {Promise<void>}
 */
export async function forward(request, response, upstream) {
  try {
    await exchange(request, response, upstream);
  } catch (error) {
    if (response.headersSent) return void response.destroy();
    const { message, code } = /** @type {NodeJS.ErrnoException} */ (error);
    response
      .writeHead(502, { 'content-type': 'text/plain; charset=utf-8', refresh: '2' })
      .end(`${message || code}\n\nThis page tries again by itself.\n`);
  }
}
