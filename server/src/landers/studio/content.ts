import type { LanderContent } from '@kindling/shared/contract';
import { sameSitePath, type LanderTemplate } from '@kindling/shared/manifest';
import {
  contrastOf,
  DEFAULT_PALETTE,
  languageOf,
  LANGUAGES,
  readColour,
  tidyAbout,
  visibleLength,
} from '@kindling/shared/rules';
import type { SiteServices } from '../../http/context';
import { brandColours, type Site } from '../../sites/site';
import { isStored } from './media';

export const CONTENT_FIELDS = ['texts', 'pictures', 'video', 'colors', 'target'];

const COLOURS = ['background', 'accent'] as const;
const READABLE = 4.5;
const DISTINCT = 1.15;
const MAX_TARGET_LENGTH = 500;
/** The palest text on a dark ground. */
const SMALL_PRINT = '#D9CCE6';

/** A sentence for each wrong field, by its path, such as `texts.nl.headline`. */
export type Faults = Record<string, string | false | undefined>;

function entriesOf(given: unknown, path: string, faults: Faults): [string, unknown][] {
  if (given === undefined || given === null) return [];
  if (typeof given === 'object' && !Array.isArray(given)) return Object.entries(given);
  faults[path] = 'This must hold names with their values.';
  return [];
}

export function unknownFields(given: string[], known: readonly string[], prefix = ''): Faults {
  const sentence = `There is no such field. There are: ${known.join(', ')}.`;
  return Object.fromEntries(
    given.filter((name) => !known.includes(name)).map((name) => [prefix + name, sentence]),
  );
}

function readTexts(template: LanderTemplate, given: unknown, faults: Faults): LanderContent['texts'] {
  const texts: LanderContent['texts'] = {};
  for (const [tag, fields] of entriesOf(given, 'texts', faults)) {
    const path = `texts.${tag}`;
    const language = languageOf(tag);
    if (!language || texts[language]) {
      faults[path] = language
        ? `There are texts for ${language} already.`
        : `The languages are ${LANGUAGES.join(', ')}.`;
      continue;
    }
    const typed = new Map(entriesOf(fields, path, faults));
    Object.assign(faults, unknownFields([...typed.keys()], Object.keys(template.texts), `${path}.`));
    const own: Record<string, string> = {};
    for (const [field, { max }] of Object.entries(template.texts)) {
      const value = typed.get(field) ?? '';
      const text = typeof value === 'string' ? tidyAbout(value).replace(/\s+/g, ' ') : undefined;
      if (text === undefined) faults[`${path}.${field}`] = 'This must be a text. Put it in quotes.';
      else if (visibleLength(text) > max) faults[`${path}.${field}`] = `Use at most ${max} characters.`;
      else if (text) own[field] = text;
    }
    if (Object.keys(own).length > 0) texts[language] = own;
  }
  return texts;
}

/** The page writes in white or in the site's plum, whichever suits the colour. */
function isReadable(site: Site, colour: string, light: string): boolean {
  const dark = contrastOf(colour, '#FFFFFF') > contrastOf(colour, DEFAULT_PALETTE.plum);
  return contrastOf(colour, dark ? light : brandColours(site).plum) >= READABLE;
}

function ownColour(site: Site, shade: LanderTemplate['accent']): string | undefined {
  const palette: Record<string, string> = { ...brandColours(site) };
  return shade && readColour(palette[shade.like] ?? shade.like);
}

function readColours(
  site: Site,
  template: LanderTemplate,
  given: unknown,
  faults: Faults,
): LanderContent['colors'] {
  const typed = new Map(entriesOf(given, 'colors', faults));
  Object.assign(faults, unknownFields([...typed.keys()], COLOURS, 'colors.'));
  const colors: LanderContent['colors'] = {};
  for (const name of COLOURS) {
    const value = typed.get(name) ?? '';
    if (value === '') continue;
    const colour = typeof value === 'string' ? readColour(value) : undefined;
    if (!colour) faults[`colors.${name}`] = 'Give a hex code, such as #2DD4C4.';
    else if (isReadable(site, colour, name === 'accent' ? '#FFFFFF' : SMALL_PRINT)) colors[name] = colour;
    else faults[`colors.${name}`] = 'Text would be hard to read on this colour. Make it lighter or darker.';
  }
  const background = colors.background ?? ownColour(site, template.background);
  const accent = colors.accent ?? ownColour(site, template.accent);
  const chosen = COLOURS.findLast((name) => colors[name]);
  if (chosen && background && accent && contrastOf(background, accent) < DISTINCT)
    faults[`colors.${chosen}`] = 'Buttons would vanish against the background. Make one lighter or darker.';
  return colors;
}

/** Takes `/pricing` and the same page's pasted address alike. */
function readTarget({ domain, origin }: Site, given: unknown, faults: Faults): string {
  const typed = typeof given === 'string' ? given.trim() : (given ?? '');
  if (typeof typed === 'string' && typed.length <= MAX_TARGET_LENGTH) {
    if (/^(\/?sign-?up)?$/i.test(typed)) return 'signup';
    const own = [origin, `https://${domain}`, domain].find((start) => typed.startsWith(`${start}/`));
    const path = sameSitePath(typed.slice(own?.length));
    if (path) return path;
  }
  faults.target = `Give signup, or a page of ${domain}, such as /pricing.`;
  return 'signup';
}

async function readPictures(
  ctx: SiteServices,
  { name, pictures: most }: LanderTemplate,
  given: unknown,
  faults: Faults,
): Promise<string[]> {
  const pictures: unknown[] = [given ?? []].flat();
  if (pictures.length > most) {
    faults.pictures = most === 0 ? `${name} shows no pictures.` : `${name} shows at most ${most}.`;
    return [];
  }
  for (const [index, picture] of pictures.entries()) {
    if (!(await isStored(ctx, picture, 'image')))
      faults[`pictures.${index + 1}`] = 'This is not an uploaded picture.';
  }
  return pictures as string[];
}

async function readVideo(
  ctx: SiteServices,
  template: LanderTemplate,
  given: unknown,
  faults: Faults,
): Promise<string | null> {
  if (given === undefined || given === null || given === '') return null;
  if (!template.video) faults.video = `${template.name} plays no video.`;
  else if (!(await isStored(ctx, given, 'video'))) faults.video = 'This is not an uploaded video.';
  return given as string;
}

/** Tidies what a marketer gave for a template. The content is of use only if there are no faults. */
export async function readContent(
  ctx: SiteServices,
  template: LanderTemplate,
  given: Record<string, unknown>,
): Promise<{ content: LanderContent; faults: Faults }> {
  const faults = unknownFields(Object.keys(given), CONTENT_FIELDS);
  const content = {
    texts: readTexts(template, given.texts, faults),
    pictures: await readPictures(ctx, template, given.pictures, faults),
    video: await readVideo(ctx, template, given.video, faults),
    colors: readColours(ctx.site, template, given.colors, faults),
    target: readTarget(ctx.site, given.target, faults),
  };
  return { content, faults };
}
