import type { SettingField } from '@kindling/shared/contract';
import {
  BRAND_COLOURS,
  checkContrast,
  DEFAULT_PALETTE,
  isKnownCountry,
  LANGUAGES,
  readAmount,
  readColour,
  type Palette,
} from '@kindling/shared/rules';
import { z } from 'zod';

/** How a setting is shown, and how what is typed for it becomes its value or a sentence on what is wrong. */
export interface Input extends Pick<SettingField, 'kind' | 'options'> {
  read: z.ZodType;
}

export type Options = NonNullable<SettingField['options']>;

const typed = z.string('Give a text.').trim();

function isBlank(value: unknown): boolean {
  return value === null || (typeof value === 'string' && value.trim() === '');
}

/** A terminal gives a list as one text. */
function listOf(item: z.ZodType): z.ZodType<unknown[]> {
  return z.preprocess(
    (value) => (typeof value === 'string' ? value.split(/[\s,;]+/).filter(Boolean) : value),
    z.array(item, 'Give a list.').transform((items) => [...new Set(items)]),
  );
}

export function text(max: number, isSound: (text: string) => boolean = () => true, fault = ''): Input {
  const line = typed.transform((given) => given.replace(/[\s\p{Cc}]+/gu, ' '));
  return {
    kind: 'text',
    read: line
      .refine((given) => given.length <= max, `Use at most ${max} characters.`)
      .refine(isSound, fault),
  };
}

export function whole(min: number, max: number): Input {
  const fault = `Give a whole number from ${min} to ${max}.`;
  const digits = (value: unknown): unknown =>
    typeof value === 'string' && /^\d+$|^\d{1,3}([., ]\d{3})+$/.test(value.trim())
      ? Number(value.replace(/\D/g, ''))
      : value;
  return { kind: 'number', read: z.preprocess(digits, z.int(fault).min(min, fault).max(max, fault)) };
}

export function percentageOrNone(max: number): Input {
  const fault = `Give a percentage above 0 and up to ${max}, or leave it empty.`;
  const figure = (value: unknown): unknown => {
    if (isBlank(value)) return null;
    return typeof value === 'string' ? Number(value.replace(',', '.').replace('%', '')) : value;
  };
  return {
    kind: 'number',
    read: z.preprocess(figure, z.number(fault).gt(0, fault).max(max, fault).nullable()),
  };
}

/** A number is in cents, as it is stored. A text is an amount as people write it. */
export const euros: Input = {
  kind: 'amount',
  read: z.preprocess(
    (value) => (typeof value === 'string' ? readAmount(value, 'EUR').value : value),
    z.int('Give an amount in euros, such as 100 or 99.50.').min(0, 'Give 0 or more.'),
  ),
};

export const onOrOff: Input = {
  kind: 'switch',
  read: z.union([z.boolean(), z.stringbool()], 'Give yes or no.'),
};

function oneOf(options: Options): z.ZodType {
  const values = options.map(({ value }) => value);
  const fault = `Choose from ${values.map((value) => String(value ?? '') || '""').join(', ')}.`;
  const spelled = (value: unknown): string => (isBlank(value) ? '' : String(value).trim().toLowerCase());
  return z.preprocess(
    (given) => values.find((value) => spelled(value) === spelled(given)),
    z.literal(values, fault),
  );
}

export function choice(options: Options): Input {
  return { kind: 'choice', options, read: oneOf(options) };
}

export function choices(options: Options): Input {
  return { kind: 'choices', options, read: listOf(oneOf(options)) };
}

export function countries(atLeast: 0 | 1): Input {
  const country = typed.toUpperCase().refine(isKnownCountry, {
    error: ({ input }) => `"${String(input)}" is no country's code. Give codes such as NL, DE or GB.`,
  });
  return {
    kind: 'countries',
    read: listOf(country).refine((list) => list.length >= atLeast, 'Choose at least one country.'),
  };
}

function zoneNamed(timeZone: string): string | undefined {
  try {
    const known = new Intl.DateTimeFormat('en', { timeZone }).resolvedOptions().timeZone;
    return /^[+-]/.test(known) ? undefined : known;
  } catch {
    return undefined;
  }
}

export const timeZone: Input = {
  kind: 'time_zone',
  read: typed
    .transform((name) => zoneNamed(name.replaceAll(' ', '_')))
    .pipe(z.string('Give a time zone, such as Europe/Amsterdam.')),
};

export function perLanguage(max: number): Input {
  const fault = `Give one text, or a text per language, of at most ${max} characters each.`;
  const one = typed.max(max, fault);
  const each = z.partialRecord(z.enum(LANGUAGES), one);
  return {
    kind: 'per_language',
    read: z
      .union([one, each], fault)
      .transform((texts) =>
        typeof texts === 'string' ? texts : Object.fromEntries(Object.entries(texts).filter(([, is]) => is)),
      ),
  };
}

function contrastFault(colours: Partial<Palette>): string {
  return checkContrast({ ...DEFAULT_PALETTE, ...colours })
    .filter(({ ratio, needed }) => ratio < needed)
    .map(({ use, ratio, needed }) => `${use} has a contrast of ${ratio}, and needs ${needed}.`)
    .join(' ');
}

const colour = typed.transform(readColour).pipe(z.string('Give each colour as a code such as #FFC531.'));

export const palette: Input = {
  kind: 'colours',
  read: z
    .partialRecord(z.enum(BRAND_COLOURS), colour, `Give any of the colours ${BRAND_COLOURS.join(', ')}.`)
    .superRefine((colours, check) => {
      const message = check.issues.length === 0 && contrastFault(colours);
      if (message) check.addIssue({ code: 'custom', message });
    }),
};
