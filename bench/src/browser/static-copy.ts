import { createServer, type OutgoingHttpHeaders } from 'node:http';
import { brotliCompressSync } from 'node:zlib';
import { listen } from '@kindling/e2e/fixtures/ports';

interface StaticFile {
  status: number;
  headers: OutgoingHttpHeaders;
  body: Buffer;
}

const SCRIPTS =
  /<template\b.*?<\/template>|<script\b.*?<\/script>|<link rel="preload" as="(script|fetch)"[^>]*>/gs;

async function copy(address: string): Promise<StaticFile> {
  const response = await fetch(address, { headers: { 'accept-language': 'en-GB' } });
  const type = response.headers.get('content-type') ?? '';
  const content = type.startsWith('text/html')
    ? Buffer.from((await response.text()).replace(SCRIPTS, ''))
    : Buffer.from(await response.arrayBuffer());
  const isText = /text|json|svg/.test(type);
  return {
    status: response.status,
    headers: { 'content-type': type, ...(isText && { 'content-encoding': 'br' }) },
    body: isText ? brotliCompressSync(content) : content,
  };
}

/**
 * Serves a site's pages without their scripts and data, from memory and with the best Brotli.
 * A file is copied when it is first asked for, so the first load of a page is not one to measure.
 */
export async function withStaticCopy<T>(site: string, work: (origin: string) => Promise<T>): Promise<T> {
  const files = new Map<string, Promise<StaticFile>>();
  const server = createServer(({ url = '/' }, response) => {
    const file = files.get(url) ?? copy(site + url);
    files.set(url, file);
    file.then(
      ({ status, headers, body }) =>
        response.writeHead(status, { ...headers, 'content-length': body.length }).end(body),
      () => response.destroy(),
    );
  });
  try {
    return await work(`http://localhost:${await listen(server)}`);
  } finally {
    server.close();
    server.closeAllConnections();
  }
}
