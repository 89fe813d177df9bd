import { randomBytes } from 'node:crypto';
import { rm } from 'node:fs/promises';
import { createServer, type RequestListener } from 'node:http';
import { openStorage, type Storage } from '@kindling/server/storage';
import { expect, test } from '@playwright/test';
import { listen } from '../fixtures/ports';
import { temporaryFolder } from '../fixtures/server';
import { Seaweed, type S3Settings } from '.';

async function keysOf(storage: Storage): Promise<string[]> {
  const keys: string[] = [];
  for await (const key of storage.keys()) keys.push(key);
  return keys.sort();
}

async function fill(storage: Storage, keys: string[]): Promise<void> {
  for (const key of keys) await storage.put(key, key);
}

/** What both stores promise. `open` gives an empty one. */
function keepsTheContract(open: () => Promise<Storage>): void {
  test('gives back the bytes that were put last', async () => {
    const storage = await open();
    const large = randomBytes(5_000_000);
    await storage.put('a/large.webp', large);
    await storage.put('a/text.json', 'first');
    await storage.put('a/text.json', '"Zoë" & <b>');
    await storage.put('a/empty.js.br', '');

    expect((await storage.get('a/large.webp'))?.equals(large)).toBe(true);
    expect((await storage.get('a/text.json'))?.toString()).toBe('"Zoë" & <b>');
    expect(await storage.get('a/empty.js.br')).toHaveLength(0);
  });

  test('has nothing under a missing key, a folder or a path that is no key', async () => {
    const storage = await open();
    await fill(storage, ['a/b']);
    const tooLong = Array.from({ length: 30 }, () => 'x'.repeat(200)).join('/');

    for (const key of ['c', 'a', 'a/b/c', 'a/../a/b', '/a/b', 'a/b?x', '', tooLong]) {
      expect(await storage.get(key), key).toBeUndefined();
    }
    await expect(storage.put('../b', 'x')).rejects.toThrow('is not a storage key');
    await expect(storage.remove('')).rejects.toThrow('is not a storage key');
    expect(await keysOf(storage)).toEqual(['a/b']);
  });

  test('lists the files of one folder, and walks them all', async () => {
    const storage = await open();
    expect(await keysOf(storage)).toEqual([]);
    await fill(storage, ['a/2', 'a/1', 'a/deeper/3', 'ab/4', 'top']);

    expect(await storage.list('a')).toEqual(['a/1', 'a/2']);
    expect(await storage.list('missing')).toEqual([]);
    expect(await keysOf(storage)).toEqual(['a/1', 'a/2', 'a/deeper/3', 'ab/4', 'top']);
  });

  test('removes a file or a folder, and nothing whose name only starts alike', async () => {
    const storage = await open();
    await fill(storage, ['a/1', 'a/deeper/2', 'ab/3', 'ab/30']);

    for (const key of ['a', 'ab/3', 'missing']) await storage.remove(key);

    expect(await keysOf(storage)).toEqual(['ab/30']);
  });
}

const openS3 = (settings: S3Settings): Promise<Storage> => openStorage({ DATA_DIR: '', ...settings });

test.describe('a folder', () => {
  let DATA_DIR = '';
  test.afterEach(() => rm(DATA_DIR, { recursive: true }));
  keepsTheContract(async () => openStorage({ DATA_DIR: (DATA_DIR = await temporaryFolder()) }));
});

test.describe('SeaweedFS', () => {
  test.skip(Boolean(Seaweed.missing()), Seaweed.missing());
  const seaweed = new Seaweed();
  let stores = 0;
  test.beforeAll(() => seaweed.start());
  test.afterAll(() => seaweed.dispose());

  keepsTheContract(() => openS3(seaweed.settings(`site/store-${++stores}`)));

  test('says at the start which setting is wrong', async () => {
    const faults: [Partial<S3Settings>, string][] = [
      [{ S3_URL: `${seaweed.origin}/misspelt/files` }, 'NoSuchBucket: make the bucket'],
      [{ S3_URL: seaweed.origin }, 'S3_URL names no bucket'],
      [{ S3_ACCESS_KEY_ID: 'unknown' }, 'check S3_ACCESS_KEY_ID'],
      [{ S3_SECRET_ACCESS_KEY: 'wrong' }, 'check S3_SECRET_ACCESS_KEY'],
    ];
    for (const [fault, line] of faults) {
      await expect(openS3({ ...seaweed.settings(), ...fault })).rejects.toThrow(line);
    }
  });
});

test.describe('a bucket that its host names', () => {
  const server = createServer((request, response) => answer(request, response));
  let answer: RequestListener;
  let storage: Storage;

  /** One key a page, with tokens that XML must escape. */
  const listing: RequestListener = (request, response) => {
    const { pathname, searchParams } = new URL(String(request.url), 'http://bucket');
    if (pathname !== '/') return response.writeHead(404).end('<Error><Code>NoSuchKey</Code></Error>');
    const page = searchParams.get('continuation-token')?.split('&').length ?? 0;
    return response.end(
      `<ListBucketResult><Contents><Key>${searchParams.get('prefix')}${page}</Key></Contents>
       <IsTruncated>${page < 2}</IsTruncated>
       <NextContinuationToken>+/=${'&amp;'.repeat(page)}</NextContinuationToken></ListBucketResult>`,
    );
  };

  test.beforeAll(async () => {
    answer = listing;
    const S3_URL = `http://127.0.0.1:${await listen(server)}/files`;
    storage = await openS3({ S3_URL, S3_ACCESS_KEY_ID: 'id', S3_SECRET_ACCESS_KEY: 'secret' });
  });
  test.afterAll(() => server.close().closeAllConnections());

  test('is listed page by page', async () => {
    answer = listing;
    expect(await storage.list('a')).toEqual(['a/0', 'a/1', 'a/2']);
    expect(await keysOf(storage)).toEqual(['0', '1', '2']);
  });

  test('is asked three times, and its failure is never taken for a missing file', async () => {
    const statuses = [503, 429, 200, 500, 500, 500, 404];
    answer = ({ url }, response) => response.writeHead(Number(statuses.shift())).end(url);

    expect((await storage.get('a'))?.toString()).toBe('/files/a');
    await expect(storage.get('a')).rejects.toThrow('The file store does not answer: status 500.');
    await expect(storage.get('a')).rejects.toThrow('The file store refused a request: status 404.');
  });
});
