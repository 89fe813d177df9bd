import type { TextBlock, WrittenPage } from '@kindling/shared/contract';
import { IntlMessageFormat } from 'intl-messageformat';
import type { SiteServices } from '../http/context';
import { escapeMarkdown, parseMarkdown } from './markdown';
import { pageValues } from './values';

/** Markdown with ICU arguments. Its first heading is the title, and its first paragraph the description. */
export interface PageText {
  language: string;
  source: string;
}

function plainTextOf(block: TextBlock | undefined): string {
  return block && block.type !== 'list' ? block.spans.map(({ text }) => text).join('') : '';
}

/** Throws if the text is malformed or names an unknown argument. */
export async function presentPage(ctx: SiteServices, { language, source }: PageText): Promise<WrittenPage> {
  const values = Object.entries(await pageValues(ctx, language)).map(
    ([name, value]) => [name, typeof value === 'string' ? escapeMarkdown(value) : value] as const,
  );
  const formats = { date: { long: { timeZone: ctx.site.settings.time_zone } } };
  const format = new IntlMessageFormat(source, language, formats, { ignoreTag: true });
  const [first, ...blocks] = parseMarkdown(String(format.format(Object.fromEntries(values))));
  if (first?.type !== 'heading') throw new Error('It must start with its title, such as "# About us".');
  return {
    language,
    title: plainTextOf(first),
    description: plainTextOf(blocks.find(({ type }) => type === 'paragraph')),
    blocks,
  };
}
