const nested = (depth: number): unknown => JSON.parse(`${'['.repeat(depth)}${']'.repeat(depth)}`);

const INT2 = 2 ** 15;
const INT4 = 2 ** 31;

export const ODD_NUMBERS = [
  ...[0, -1, 1, 0.5, 1e-7, 101, 1000, 99_999, INT2, INT4 - 1, INT4, -INT4 - 1, 2 ** 32, 1e15],
  ...[Number.MAX_SAFE_INTEGER, Number.MIN_SAFE_INTEGER, 2 ** 63, 1e21, 1e308],
];

const ODD_DATES = [
  ...['0000-01-01', '0001-01-01', '0099-12-31', '1582-10-10', '1969-12-31', '9999-12-31'],
  ...['2026-02-30', '2026-13-01', '2028-02-29', '+275760-09-13', '0000-00-00 00:00', '9999-12-31 23:59'],
  ...['2026-03-29 02:30', '2026-06-15 24:61', '0000-01-01T00:00:00Z', '9999-12-31T23:59:59.999Z'],
];

/** Hosts are under `.invalid`, which never resolves. */
const ODD_ADDRESSES = [
  ...['https://', 'https://[', 'https://a.invalid:99999', 'https://a.invalid/%', 'https://ü.invalid/{x'],
  ...['//a.invalid', '/\\a.invalid', '/ü\u{1F525}', 'javascript:0', '../../x', '.', '..', '/'],
  ...['a@b', '"a b"@c.invalid', 'ü@ü.invalid', `${'a'.repeat(300)}@b.invalid`],
];

/** It does not compress, so it is too long for an index. */
const NOISE = Array.from({ length: 3000 }, (_, at) => ((at * at * 7919) % 46_649).toString(36)).join('');

export const ODD_TEXTS = [
  ...['', ' ', '\n', 'a\r\nb: c', '\0', 'a\0b', '\ud800', 'Ann\udfff', '\uffff', '\u202e\u200b', '\u001b'],
  ...['İß\ufb03', '٣', '%', '%00', '_\\', "'", '"', '{', '{0}', '$&', '(', '*:&|!', '<b>', '1,2', 'a,,b'],
  ...['__proto__', 'constructor', 'toString', 'null', 'true', 'NaN', 'Infinity', '0x10', '1e400', '-0'],
  ...['ZZ', 'ZZZ', '00000000-0000-0000-0000-000000000000', '9'.repeat(19), '9'.repeat(400), '9999999.99'],
  ...[20, 100, 500].map((count) => `a${'\u{1F525}'.repeat(count)}`),
  ...[' ', 'a', 'a.', '[*'].map((piece) => `${piece.repeat(7000)}!`),
  NOISE,
  NOISE.slice(0, 60),
  ...ODD_NUMBERS.map(String),
  ...ODD_DATES,
  ...ODD_ADDRESSES,
];

export const ODD_SHAPES = [
  ...[undefined, null, true, false, [], {}, [null], [[]], ['a', 'a'], [1, 1], { a: { b: 1 } }],
  ...[{ toString: 1 }, [{ toString: 1 }], { length: 1e9 }, { '\0': 'a' }, { '\ud800': 'a' }, nested(1500)],
];

export const ODD_HEADERS: Record<string, string[]> = {
  host: ['', ':', '[', '[::1', 'localhost:x', 'localhost:99999', 'LOCALHOST.', 'localhost/a', 'a@localhost'],
  accept: ['', 'text/html', ';;,'],
  'accept-language': ['*', ';q=', 'constructor', 'x-y-z;q=NaN', 'nl;q=9,'.repeat(1000), '\xff'],
  authorization: ['Bearer', 'Bearer \xff', 'Basic =', `Bearer ${NOISE}`],
  'content-type': ['', 'text/plain', 'application/json; charset=utf-7', 'multipart/form-data', ';'],
  'content-encoding': ['gzip'],
  'content-length': ['1', '999999999999'],
  'idempotency-key': ['\xff', NOISE],
  origin: ['null', 'https://[', ''],
  referer: ['%', 'https://[', `https://a.invalid/${NOISE}`],
  'user-agent': ['', '\xff', NOISE, '('.repeat(5000)],
  range: ['bytes=-', 'bytes=-0', 'bytes=9-1', `bytes=${'9'.repeat(400)}-`, 'bytes=0-0,2-3'],
  'if-none-match': ['*', '"'],
  'x-forwarded-for': ['', 'x', ':::::::::', ',,', NOISE],
  'x-forwarded-host': ['[', 'localhost:x', 'localhost, a'],
  'x-forwarded-proto': ['', 'x y', 'ftp'],
  'x-request-id': ['\xff', NOISE],
  'x-country': ['ZZ', 'T1', 'constructor', '\xff'],
};

/** As they stand in the header, so that `%00` is a NUL once it is decoded. */
export const ODD_COOKIES = [
  ...['', '%', '%00', '%ED%A0%80', '"', '.', 'a.b.c', 'constructor', '-1', '9'.repeat(30), NOISE],
  ...['null', '[]', '{"a":"\\u0000"}'].flatMap((json) => [json, Buffer.from(json).toString('base64url')]),
];

const JSON_TYPE = 'application/json';
const FORM_TYPE = 'application/x-www-form-urlencoded';
const MULTIPART_TYPE = 'multipart/form-data; boundary=b';

export interface RawBody {
  type: string;
  content: string | Buffer;
}

export function multipart(field: string, content: string | Buffer, end = '\r\n--b--\r\n'): RawBody {
  const head = `--b\r\ncontent-disposition: form-data; name="${field}"; filename="a"\r\n\r\n`;
  return { type: MULTIPART_TYPE, content: Buffer.concat([head, content, end].map((at) => Buffer.from(at))) };
}

export const ODD_BODIES: RawBody[] = [
  ...['', '{', '{"a":', 'null', '1', '"a"', '[]', '{"__proto__":{"a":1}}', '\ufeff{}', '{"a":1e999}']
    .concat('['.repeat(30_000) + ']'.repeat(30_000), JSON.stringify({ a: 'a'.repeat(70_000) }))
    .map((content) => ({ type: JSON_TYPE, content })),
  { type: JSON_TYPE, content: Buffer.from([0x7b, 0xff, 0xfe, 0x7d]) },
  ...['', '%', 'a=%00', 'a=1&a=2', '__proto__=1'].map((content) => ({ type: FORM_TYPE, content })),
  ...['text/plain', 'text/xml', 'image/png'].map((type) => ({ type, content: '<a/>' })),
  ...['', '--b', '--b--', '--b\r\nx\r\n\r\n'].map((content) => ({ type: MULTIPART_TYPE, content })),
  multipart('other', 'a'),
];

/** A sound file cut short or overwritten here and there, other files, and broken envelopes. */
export function oddUploads(field: string, sound: Buffer): RawBody[] {
  const places = [0.02, 0.1, 0.3, 0.6, 0.95].map((share) => Math.floor(sound.length * share));
  const files = [
    ...places.map((at) => sound.subarray(0, at)),
    ...places.flatMap((at) => [0, 0xff].map((byte) => Buffer.from(sound).fill(byte, at, at + 1))),
    ...['', '\0', '"', NOISE, Buffer.from('fffe00d8', 'hex'), Buffer.alloc(21 * 1024 * 1024)],
    '<svg xmlns="http://www.w3.org/2000/svg" width="99999" height="99999"/>',
    '\0\0\0\x18ftypheic\0\0\0\0mif1heic',
  ];
  const second = multipart(field, sound).content.toString('latin1');
  return [
    ...files.map((file) => multipart(field, file)),
    ...['', '\r\n--b', '\r\n--b\r\n', `\r\n${second}`].map((end) => multipart(field, sound, end)),
  ];
}
