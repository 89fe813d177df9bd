import { createHash } from 'node:crypto';
import { mkdir, mkdtemp, writeFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { buffer } from 'node:stream/consumers';
import { brotliCompressSync, gzipSync } from 'node:zlib';
import { DESCRIPTOR_FILE, SHELL, type ReleaseDescriptor } from '@kindling/shared/manifest';
import { pack } from 'tar-stream';

export type BuildFiles = Record<string, Buffer>;

/** The files of a tiny build, as the real build writes them. A remote has the one route `/<its short name>`. */
export function aBuild(
  name: string,
  id: string,
  changes: Partial<ReleaseDescriptor> = {},
  more: Record<string, string> = {},
): BuildFiles {
  const route = name === SHELL ? 'login' : name.replace('mf-', '');
  const texts = { 'entry.js': `console.log('${name} ${id}');`, 'lang/en.json': '{}', ...more };
  const files: BuildFiles = {};
  const listed: ReleaseDescriptor['files'] = {};
  for (const [path, text] of Object.entries(texts)) {
    const compressed = brotliCompressSync(text);
    Object.assign(files, { [path]: Buffer.from(text), [`${path}.br`]: compressed });
    const integrity = `sha384-${createHash('sha384').update(text).digest('base64')}`;
    listed[path] = { size: text.length, brotli: compressed.length, integrity };
  }
  const descriptor: ReleaseDescriptor = {
    format: 1,
    name,
    id,
    entry: 'entry.js',
    container: `${name}_${id}`.replaceAll('-', '_'),
    preload: [],
    languages: ['en'],
    labels: {},
    manifest: { routes: [{ name: route, path: `/${route}`, layout: 'default', access: 'anyone' }] },
    needs: { libraries: {}, exports: {}, calls: [] },
    provides: name === SHELL ? { libraries: { react: '19.3.1' }, exports: { ui: ['Button'] } } : undefined,
    files: listed,
    ...changes,
  };
  return { ...files, [DESCRIPTOR_FILE]: Buffer.from(JSON.stringify(descriptor)) };
}

export async function archiveOf(files: BuildFiles): Promise<Buffer> {
  const archive = pack();
  const packed = buffer(archive);
  for (const [name, content] of Object.entries(files)) archive.entry({ name }, content);
  archive.finalize();
  return gzipSync(await packed);
}

/** A new folder below `parent` that holds these builds, as the one that comes with the server does. */
export async function bundleOf(parent: string, builds: BuildFiles[]): Promise<string> {
  const folder = await mkdtemp(join(parent, 'bundle-'));
  for (const [index, files] of builds.entries()) {
    for (const [path, content] of Object.entries(files)) {
      const file = join(folder, String(index), path);
      await mkdir(dirname(file), { recursive: true });
      await writeFile(file, content);
    }
  }
  return folder;
}
