import { createHash } from 'node:crypto';
import { buffer } from 'node:stream/consumers';
import { promisify } from 'node:util';
import { brotliDecompress, gunzip } from 'node:zlib';
import { DESCRIPTOR_FILE, type ReleaseDescriptor } from '@kindling/shared/manifest';
import { extract } from 'tar-stream';
import { StaffRefusal } from '../base/refusal';
import { isStorageKey } from '../base/storage';
import { parseDescriptor } from './descriptor';
import { storedPathsOf, type Build } from './files';

const MAX_UNPACKED_MEGABYTES = 60;
const MAX_FILES = 2000;
const MAX_PATH_LENGTH = 200;

function corrupt(cause: string): StaffRefusal {
  return new StaffRefusal(400, 'archive_invalid', `The archive was refused: ${cause}.`);
}

function oversized(cause: string): StaffRefusal {
  return new StaffRefusal(413, 'archive_too_large', `The archive was refused: ${cause}.`);
}

/** Nothing is written to disk, so no path or link in the archive can reach anything. */
async function unpack(archive: Uint8Array): Promise<Map<string, Buffer>> {
  const files = new Map<string, Buffer>();
  const entries = extract();
  entries.end(await promisify(gunzip)(archive, { maxOutputLength: MAX_UNPACKED_MEGABYTES * 1024 * 1024 }));
  for await (const entry of entries) {
    const content = await buffer(entry);
    const { name, type } = entry.header;
    const path = name.replace(/^\.\//, '');
    if (type === 'directory') continue;
    if (type !== 'file') throw corrupt(`"${name}" is not a plain file`);
    if (path.length > MAX_PATH_LENGTH || !isStorageKey(path))
      throw corrupt(`the path "${name}" is not a plain one inside the release's folder`);
    if (files.set(path, content).size > MAX_FILES) throw oversized(`it has more than ${MAX_FILES} files`);
  }
  return files;
}

function descriptorIn(files: Map<string, Buffer>): ReleaseDescriptor {
  const json = files.get(DESCRIPTOR_FILE);
  if (!json) throw corrupt(`it has no ${DESCRIPTOR_FILE}`);
  try {
    return parseDescriptor(json.toString());
  } catch (error) {
    throw corrupt(`${DESCRIPTOR_FILE} is wrong: ${(error as Error).message}`);
  }
}

async function verify({ descriptor, files }: Build): Promise<void> {
  const expected = storedPathsOf(descriptor);
  const missing = expected.find((path) => !files.has(path));
  if (missing) throw corrupt(`${missing} is missing`);
  const extra = [...files.keys()].find((path) => !expected.includes(path));
  if (extra) throw corrupt(`${extra} is not listed in ${DESCRIPTOR_FILE}`);
  const nested = expected.find((path) => expected.some((other) => other.startsWith(`${path}/`)));
  if (nested) throw corrupt(`${nested} is both a file and a folder`);

  for (const [path, { integrity }] of Object.entries(descriptor.files)) {
    const content = files.get(path) ?? Buffer.alloc(0);
    if (`sha384-${createHash('sha384').update(content).digest('base64')}` !== integrity) {
      throw corrupt(`${path} does not match its hash`);
    }
    const compressed = files.get(`${path}.br`);
    const restored =
      compressed &&
      (await promisify(brotliDecompress)(compressed, { maxOutputLength: content.length + 1 }).catch(
        () => undefined,
      ));
    if (compressed && !restored?.equals(content)) throw corrupt(`${path}.br is not a copy of ${path}`);
  }
}

/** Reads an uploaded build, and refuses it unless every file is there, whole, and nothing else. */
export async function readArchive(archive: Uint8Array): Promise<Build> {
  const files = await unpack(archive).catch((error: unknown) => {
    if (error instanceof StaffRefusal) throw error;
    if ((error as NodeJS.ErrnoException).code === 'ERR_BUFFER_TOO_LARGE')
      throw oversized(`it unpacks to more than ${MAX_UNPACKED_MEGABYTES} MB`);
    throw corrupt('it is cut short, or is not a gzipped tar archive');
  });
  const descriptor = descriptorIn(files);
  files.delete(DESCRIPTOR_FILE);
  await verify({ descriptor, files });
  return { descriptor, files };
}
