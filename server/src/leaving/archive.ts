import { Readable } from 'node:stream';
import { setImmediate } from 'node:timers/promises';
import { Zip, ZipDeflate, ZipPassThrough } from 'fflate';
import type { MemberServices } from '../http/context';

/** Other requests get their turn after each piece of this size. */
const PIECE_BYTES = 64 * 1024;

/** Rows can be exported as they are: their keys take the API's snake case here. */
function snakeCased(_key: string, value: unknown): unknown {
  if (typeof value !== 'object' || value === null || Array.isArray(value)) return value;
  const entries = Object.entries(value as Record<string, unknown>);
  return Object.fromEntries(
    entries.map(([key, held]) => [key.replace(/[A-Z]/g, (letter) => `_${letter.toLowerCase()}`), held]),
  );
}

async function* entriesOf(ctx: MemberServices): AsyncGenerator<[ZipDeflate | ZipPassThrough, Buffer]> {
  for (const { personalData } of ctx.domains) {
    const { documents = {}, files = {} } = (await personalData?.export?.(ctx)) ?? {};
    for (const [name, content] of Object.entries(documents)) {
      yield [
        new ZipDeflate(`${name}.json`),
        Buffer.from(`${JSON.stringify(content ?? null, snakeCased, 2)}\n`),
      ];
    }
    for (const [path, key] of Object.entries(files)) {
      const content = await ctx.storage.get(key);
      if (content) yield [new ZipPassThrough(path), content];
    }
  }
}

async function* zipped(ctx: MemberServices): AsyncGenerator<Uint8Array> {
  const ready: Uint8Array[] = [];
  const zip = new Zip((error, bytes) => {
    if (error) throw error;
    ready.push(bytes);
  });
  for await (const [entry, content] of entriesOf(ctx)) {
    zip.add(entry);
    for (let start = 0; start <= content.length; start += PIECE_BYTES) {
      const end = start + PIECE_BYTES;
      entry.push(content.subarray(start, end), end > content.length);
      yield* ready.splice(0);
      await setImmediate();
    }
  }
  zip.end();
  yield* ready;
}

/** All that the domains hold on a member, as a ZIP that is made no faster than it is read. */
export function exportMember(ctx: MemberServices): Readable {
  return Readable.from(zipped(ctx), { objectMode: false });
}
