import { once } from 'node:events';
import { createRequire } from 'node:module';
import { Worker } from 'node:worker_threads';
import { crc32, deflateSync } from 'node:zlib';
import type { Sharp } from 'sharp';
import { SECOND } from '../base/clock';

const DEADLINE = 60 * SECOND;

const WORKER_SCRIPT = `
  const { parentPort, workerData } = require('node:worker_threads');
  const { decoder, buffer, maxPixels } = workerData;
  require(decoder)
    .all({ buffer })
    .then(([image]) => (image.width * image.height <= maxPixels ? image.decode() : undefined))
    .catch(() => undefined)
    .then((pixels) => parentPort.postMessage(pixels, pixels ? [pixels.data.buffer] : []));
`;

/** Upright, with four bytes to a pixel. */
interface Pixels {
  width: number;
  height: number;
  data: Uint8ClampedArray;
}

async function decodeInThread(buffer: Uint8Array, maxPixels: number): Promise<Pixels | undefined> {
  // An evaluated script would look for the package in the working directory.
  const decoder = createRequire(import.meta.url).resolve('heic-decode');
  const worker = new Worker(WORKER_SCRIPT, {
    eval: true,
    workerData: { decoder, buffer, maxPixels },
    env: {},
    execArgv: [],
    // The decoder prints its complaints, which do not belong in the log.
    stdout: true,
  });
  try {
    const [pixels] = (await once(worker, 'message', { signal: AbortSignal.timeout(DEADLINE) })) as [Pixels?];
    return pixels;
  } finally {
    await worker.terminate();
  }
}

let lastTurn: Promise<unknown> = Promise.resolve();

/**
 * Decodes what sharp cannot, or gives nothing for a damaged file. Pictures take turns, because a large
 * one needs most of a gigabyte, and each gets a new thread, whose end gives that memory back.
 */
export function decodeHeic(bytes: Uint8Array, maxPixels: number): Promise<Pixels | undefined> {
  const turn = lastTurn.then(() => decodeInThread(bytes, maxPixels));
  lastTurn = turn.then(
    () => undefined,
    () => undefined,
  );
  return turn;
}

const PNG_HEADER_BYTES = 33;

function uint32(value: number): Buffer {
  const bytes = Buffer.alloc(4);
  bytes.writeUInt32BE(value);
  return bytes;
}

/**
 * Gives the picture as a PNG that names its colour profile. Phones shoot in Display P3, the decoder
 * leaves the colours as they are, and sharp converts only from a profile that it finds in a file.
 */
export async function withColourProfile(picture: Sharp, profile: Buffer): Promise<Buffer> {
  const png = await picture.png({ compressionLevel: 0 }).toBuffer();
  const content = Buffer.concat([Buffer.from('icc\0\0'), deflateSync(profile)]);
  const chunk = Buffer.concat([Buffer.from('iCCP'), content]);
  return Buffer.concat([
    png.subarray(0, PNG_HEADER_BYTES),
    uint32(content.length),
    chunk,
    uint32(crc32(chunk)),
    png.subarray(PNG_HEADER_BYTES),
  ]);
}
