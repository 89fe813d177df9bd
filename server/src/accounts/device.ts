type Names = readonly (readonly [name: string, pattern: RegExp])[];

/** Browsers also name those that they descend from, so the first match counts. */
const BROWSERS: Names = [
  ['Edge', /Edg(A|iOS)?\//],
  ['Opera', /OP[RTX]\//],
  ['Samsung Internet', /SamsungBrowser\//],
  ['DuckDuckGo', /(DuckDuckGo|Ddg)\//],
  ['Firefox', /(Firefox|FxiOS)\//],
  ['Chrome', /(Chrome|CriOS)\//],
  ['Safari', /Safari\//],
];

const HANDHELDS: Names = [
  ['iPhone', /iPhone/],
  ['iPad', /iPad/],
  ['Android', /Android/],
];

const SYSTEMS: Names = [
  ...HANDHELDS,
  ['Windows', /Windows/],
  ['Chromebook', /CrOS/],
  ['Mac', /Macintosh/],
  ['Linux', /Linux/],
];

export interface Device {
  browser: string | null;
  system: string | null;
}

/** Just enough for a member to recognise a login. The header itself is not kept. */
export function describeDevice(userAgent = ''): Device {
  const among = (names: Names): string | null =>
    names.find(([, pattern]) => pattern.test(userAgent))?.[0] ?? null;
  return { browser: among(BROWSERS), system: among(SYSTEMS) };
}

export function isHandheld({ system }: Device): boolean {
  return HANDHELDS.some(([name]) => name === system);
}
