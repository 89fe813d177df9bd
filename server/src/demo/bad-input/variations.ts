import { inspect } from 'node:util';
import fc from 'fast-check';
import {
  ODD_BODIES,
  ODD_COOKIES,
  ODD_HEADERS,
  ODD_NUMBERS,
  ODD_SHAPES,
  ODD_TEXTS,
  oddUploads,
  multipart,
} from './odd-values';
import type { Input } from './requests';
import { PARTS, type Part, type Route } from './routes';
import { isFields, sample, type Fields } from './samples';

/** A sound input with one thing changed. */
export interface Variation {
  /** The part that is changed. */
  kind: Part | 'envelope' | 'header' | 'file';
  describe: () => string;
  input: () => Input;
}

const COOKIES = ['login', 'staff', 'staff_site', 'source', 'visitor', 'preview', 'failed_shell']
  .map((name) => `kindling_${name}`)
  .concat('locale');

const brief = (value: unknown): string =>
  inspect(value, { maxStringLength: 60, maxArrayLength: 3, breakLength: Infinity });

/** Every field, with the way to it. Of a list, that is the first item. */
function placesIn(value: unknown, path: string[] = []): { path: string[]; value: unknown }[] {
  const inner = Array.isArray(value) ? value.slice(0, 1) : isFields(value) && value;
  return Object.entries(inner || {}).flatMap(([key, field]: [string, unknown]) => [
    { path: [...path, key], value: field },
    ...placesIn(field, [...path, key]),
  ]);
}

function withValue(whole: unknown, [key, ...rest]: string[], value: unknown): unknown {
  if (key === undefined) return value;
  const changed = { [key]: withValue((whole as Fields)[key], rest, value) };
  return Object.assign(Array.isArray(whole) ? [...(whole as unknown[])] : { ...(whole as Fields) }, changed);
}

/** What stays close to a sound value gets furthest. */
function valuesNear(sound: unknown): unknown[] {
  if (typeof sound === 'string') {
    return [`${sound}\ud83d`, ` ${sound}\n`, sound.toUpperCase(), sound.slice(0, -1), [sound, sound]];
  }
  if (Array.isArray(sound)) return [2, 300].map((length) => Array<unknown>(length).fill(sound[0]));
  if (!isFields(sound)) return [];
  return ['extra', 'constructor', '\0', '\ud800'].map((key) => ({ ...sound, [key]: 'a' }));
}

function oddFields(route: Route, sound: Input, part: Part, generated: unknown[]): Variation[] {
  const complete = { ...sample(route.schemas[part], {}, true), ...sound[part] };
  const odd = [...ODD_TEXTS, ...ODD_NUMBERS, ...ODD_SHAPES, ...generated];
  return placesIn(complete).flatMap(({ path, value: usual }) =>
    [...odd, ...valuesNear(usual), usual].map((value): Variation => {
      const [field = '', ...inner] = path;
      return {
        kind: part,
        describe: () => `${part}.${path.join('.')} = ${brief(value)}`,
        input: () => ({
          ...sound,
          [part]: { ...sound[part], [field]: withValue(complete[field], inner, value) },
        }),
      };
    }),
  );
}

/** Each cell of a CSV file's last line in turn. */
function oddCells(field: string, file: Buffer): Pick<Input, 'raw'>[] {
  const [, head, last] = /^([\w ,]+\n)(.+)$/.exec(file.toString()) ?? [];
  const cells = last?.split(',') ?? [];
  return cells.flatMap((_, at) =>
    ODD_TEXTS.map((text) => ({ raw: multipart(field, `${head}${cells.with(at, text).join()}`) })),
  );
}

export function variationsOf(route: Route, sound: Input, seed: number): Variation[] {
  const generated = fc.sample(fc.oneof(fc.jsonValue(), fc.string({ unit: 'binary' }), fc.integer()), {
    seed,
    numRuns: 10,
  });
  const changing = (kind: Variation['kind'], changes: Partial<Input>[]): Variation[] =>
    changes.map((change) => ({
      kind,
      describe: () => brief(change.raw ? [change.raw.type, String(change.raw.content).slice(-60)] : change),
      input: () => ({ ...sound, ...change }),
    }));

  const cookies = COOKIES.flatMap((name) => ODD_COOKIES.map((value) => `${name}=${value}`));
  const headers = Object.entries({ ...ODD_HEADERS, cookie: cookies }).flatMap(([name, values]) =>
    values.map((value) => ({ headers: { ...sound.headers, [name]: value } })),
  );
  const { file: field } = route;
  const { file } = sound;
  const files =
    field && file ? [...oddUploads(field, file).map((raw) => ({ raw })), ...oddCells(field, file)] : [];
  return [
    ...PARTS.flatMap((part) => oddFields(route, sound, part, generated)),
    ...changing('header', headers),
    ...changing('envelope', route.method === 'GET' ? [] : ODD_BODIES.map((raw) => ({ raw }))),
    ...changing('file', files),
  ];
}
