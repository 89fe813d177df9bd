import type { TextBlock, TextSpan } from '@kindling/shared/contract';
import { sameSitePath } from '@kindling/shared/manifest';

// The little of Markdown that a page needs. Whatever else a text holds, HTML included, is shown as typed.
const HEADING = /^#{1,6} +(.*)/;
const LIST_ITEM = /^(?:[-*]|(\d+)\.)(?: +(.*))?$/;
const MARKED =
  /\[(?<label>[^[\]]+)\]\((?<href>[^()\s]+)\)|\*\*(?<strong>[^*]+)\*\*|`(?<code>[^`]+)`|(?<![\p{L}\p{N}])[_*](?<emphasis>[^\s_*][^_*]*)[_*](?![\p{L}\p{N}])/gu;
const STYLES = ['strong', 'emphasis', 'code'] as const;
const OUTSIDE_ADDRESS = /^(https:\/\/|mailto:|tel:)/;

/** Makes a value safe to put into Markdown: it comes out as the same text, and never as markup. */
export function escapeMarkdown(value: string): string {
  return value.replace(/[\n\r!-/:-@[-`]/g, (character) => `&#${character.charCodeAt(0)};`);
}

function unescaped(text: string): string {
  return text.replace(/&#(\d{2});/g, (_, code: string) => String.fromCharCode(Number(code)));
}

function markedSpan(parts: Partial<Record<string, string>>): TextSpan {
  const style = STYLES.find((name) => parts[name]);
  if (style) return { text: unescaped(parts[style] ?? ''), style };
  const address = unescaped(parts.href ?? '');
  const href = OUTSIDE_ADDRESS.test(address) ? address : sameSitePath(address);
  return { text: unescaped(parts.label ?? ''), href };
}

function spansOf(line: string): TextSpan[] {
  const spans: TextSpan[] = [];
  let end = 0;
  for (const match of line.matchAll(MARKED)) {
    spans.push({ text: unescaped(line.slice(end, match.index)) }, markedSpan(match.groups ?? {}));
    end = match.index + match[0].length;
  }
  return [...spans, { text: unescaped(line.slice(end)) }].filter(({ text }) => text);
}

/** An empty list item is left out, so that a text can make one depend on a value. */
export function parseMarkdown(markdown: string): TextBlock[] {
  const blocks: TextBlock[] = [];
  let open: TextBlock | undefined;
  for (const line of markdown.split('\n').map((text) => text.trim())) {
    const heading = HEADING.exec(line);
    const item = LIST_ITEM.exec(line);
    if (heading || !line) {
      if (heading) blocks.push({ type: 'heading', spans: spansOf(heading[1] ?? '') });
      open = undefined;
    } else if (item) {
      if (!item[2]) continue;
      if (open?.type !== 'list') blocks.push((open = { type: 'list', ordered: Boolean(item[1]), items: [] }));
      open.items.push(spansOf(item[2]));
    } else if (open) {
      (open.type === 'list' ? open.items.at(-1) : open.spans)?.push(...spansOf(` ${line}`));
    } else {
      blocks.push((open = { type: 'paragraph', spans: spansOf(line) }));
    }
  }
  return blocks;
}
