const NODE_COUNT = 8;
/** A record of this much more than the count of nodes points at the first byte of data. */
const SEPARATOR_BYTES = 16;
const METADATA_MARKER = Buffer.concat([Buffer.from('abcdef', 'hex'), Buffer.from('MaxMind.com')]);

type Value = string | number | { [key: string]: Value };

/** Short strings, numbers below 256 and small maps. The first byte holds the type and the size. */
function encode(value: Value): Buffer {
  if (typeof value === 'string') return Buffer.from([0x40 + value.length, ...Buffer.from(value)]);
  if (typeof value === 'number') return Buffer.from([0xc1, value]);
  const entries = Object.entries(value);
  return Buffer.concat([Buffer.from([0xe0 + entries.length]), ...entries.flat().map(encode)]);
}

/** An IPv4 database that places the addresses which start with one byte in one country. */
export function aCountryDatabase(firstByte: number, country: string): Buffer {
  const tree = Array.from({ length: NODE_COUNT }, (_, depth) => {
    const onward = depth < NODE_COUNT - 1 ? depth + 1 : NODE_COUNT + SEPARATOR_BYTES;
    const [left, right] = firstByte & (0x80 >> depth) ? [NODE_COUNT, onward] : [onward, NODE_COUNT];
    return Buffer.from([0, 0, left, 0, 0, right]);
  });
  return Buffer.concat([
    ...tree,
    Buffer.alloc(SEPARATOR_BYTES),
    encode({ country: { iso_code: country } }),
    METADATA_MARKER,
    encode({ node_count: NODE_COUNT, record_size: 24, ip_version: 4 }),
  ]);
}
