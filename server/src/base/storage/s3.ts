import { contentType } from 'mime-types';
import { Outage } from '../outage';
import { StartError } from '../start-error';
import { S3Client, textsOf, type S3Answer, type S3Credentials } from './s3-client';
import { checkedKey, isStorageKey, type Storage } from './storage';

/** A bucket's address without a closing slash, and what all our keys in it start with. */
interface Place {
  bucket: string;
  prefix: string;
}

const REMOVALS_AT_ONCE = 16;

const ADVICE: Record<string, string> = {
  NoSuchBucket: 'make the bucket, or mend its name',
  InvalidAccessKeyId: 'check S3_ACCESS_KEY_ID',
  SignatureDoesNotMatch: 'check S3_SECRET_ACCESS_KEY',
  AccessDenied: 'the key in S3_ACCESS_KEY_ID must be allowed to list, read, write and delete there',
  AuthorizationHeaderMalformed: 'check S3_REGION',
  PermanentRedirect: "use the address of the bucket's own region",
  RequestTimeTooSkewed: "set this machine's clock",
};

function accepted({ refusal, body }: S3Answer): Buffer {
  if (refusal) throw new Error(`The file store refused a request: ${refusal}.`);
  return body;
}

function listingUrl({ bucket, prefix }: Place, folder: string, query: Record<string, string>): string {
  return `${bucket}?${new URLSearchParams({ 'list-type': '2', prefix: prefix + folder, ...query }).toString()}`;
}

/** An address does not show whether its path or its host names the bucket, so both are tried. */
function placesAt({ origin, pathname }: URL): Place[] {
  const segments = pathname.split('/').filter(Boolean);
  const prefixOf = (folders: string[]): string => folders.map((folder) => `${folder}/`).join('');
  const inHost = { bucket: origin, prefix: prefixOf(segments) };
  const [name, ...folders] = segments;
  return name ? [{ bucket: `${origin}/${name}`, prefix: prefixOf(folders) }, inHost] : [inHost];
}

async function findPlace(client: S3Client, url: URL): Promise<Place> {
  const refusals: string[] = [];
  for (const place of placesAt(url)) {
    const { body, refusal } = await client.send(listingUrl(place, '', { 'max-keys': '1' }), {
      method: 'GET',
    });
    if (body.includes('<ListBucketResult')) return place;
    if (refusal) refusals.push(refusal);
  }
  const known = refusals.find((refusal) => refusal in ADVICE);
  throw new StartError(
    known
      ? `The store in S3_URL answers ${known}: ${String(ADVICE[known])}.`
      : 'S3_URL names no bucket: give an address such as https://s3.example.com/bucket.',
  );
}

function s3Storage(client: S3Client, place: Place): Storage {
  const urlOf = (key: string): string => `${place.bucket}/${place.prefix}${checkedKey(key)}`;

  async function* pagesOf(folder: string, query: Record<string, string> = {}): AsyncIterable<string[]> {
    let token: string | undefined;
    do {
      const url = listingUrl(place, folder, token ? { ...query, 'continuation-token': token } : query);
      const page = accepted(await client.send(url, { method: 'GET' }));
      yield textsOf(page, 'Key')
        .map((key) => key.slice(place.prefix.length))
        .filter(isStorageKey);
      [token] = page.includes('<IsTruncated>true<') ? textsOf(page, 'NextContinuationToken') : [];
    } while (token);
  }

  async function allOf(pages: AsyncIterable<string[]>): Promise<string[]> {
    const keys: string[] = [];
    for await (const page of pages) keys.push(...page);
    return keys;
  }

  async function removeFile(key: string): Promise<void> {
    const answer = await client.send(urlOf(key), { method: 'DELETE' });
    if (answer.refusal !== 'NoSuchKey') accepted(answer);
  }

  return {
    async put(key, body) {
      const type = contentType(key.slice(key.lastIndexOf('/') + 1)) || 'application/octet-stream';
      accepted(await client.send(urlOf(key), { method: 'PUT', body, headers: { 'content-type': type } }));
    },
    async get(key) {
      if (!isStorageKey(key)) return undefined;
      const answer = await client.send(urlOf(key), { method: 'GET' });
      if (['NoSuchKey', 'KeyTooLongError'].includes(answer.refusal ?? '')) return undefined;
      // SeaweedFS answers for a folder as for an empty file, but without a tag.
      return answer.headers.get('etag') === '""' ? undefined : accepted(answer);
    },
    async list(folder) {
      return (await allOf(pagesOf(`${checkedKey(folder)}/`, { delimiter: '/' }))).sort();
    },
    async *keys() {
      for await (const page of pagesOf('')) yield* page;
    },
    async remove(key) {
      const inside = await allOf(pagesOf(`${checkedKey(key)}/`));
      while (inside.length > 0) await Promise.all(inside.splice(0, REMOVALS_AT_ONCE).map(removeFile));
      await removeFile(key);
    },
  };
}

export async function openS3(url: URL, credentials: S3Credentials): Promise<Storage> {
  const client = new S3Client(credentials);
  const place = await findPlace(client, url).catch((error: unknown) => {
    throw error instanceof Outage ? new StartError(`${error.message} Check S3_URL.`) : error;
  });
  return s3Storage(client, place);
}
