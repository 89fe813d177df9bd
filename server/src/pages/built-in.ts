import { readdir, readFile } from 'node:fs/promises';
import { basename, join } from 'node:path';
import { DEFAULT_LANGUAGE } from '@kindling/shared/rules';
import type { Visitor } from '../http/context';
import type { PageText } from './presenter';

/** This folder holds only the pages that have a text of their own for the United States. */
export const US_ENGLISH = 'en-US';

/** Each text, by language and then by slug. */
export type BuiltInPages = Map<string, Map<string, string>>;

/** Reads `<folder>/<language>/<slug>.md`. */
export async function readBuiltInPages(folder: string): Promise<BuiltInPages> {
  const pages: BuiltInPages = new Map();
  for (const language of await readdir(folder, { withFileTypes: true })) {
    if (!language.isDirectory()) continue;
    const texts = new Map<string, string>();
    for (const file of await readdir(join(folder, language.name))) {
      texts.set(basename(file, '.md'), await readFile(join(folder, language.name, file), 'utf8'));
    }
    pages.set(language.name, texts);
  }
  return pages;
}

export function findBuiltInText(
  pages: BuiltInPages,
  visitor: Visitor,
  slug: string,
  region: string | undefined,
): PageText | undefined {
  const forUs = region ? region === 'us' : visitor.language === 'en' && visitor.country === 'US';
  for (const language of [...(forUs ? [US_ENGLISH] : []), visitor.language, DEFAULT_LANGUAGE]) {
    const source = pages.get(language)?.get(slug);
    if (source) return { language, source };
  }
  return undefined;
}
