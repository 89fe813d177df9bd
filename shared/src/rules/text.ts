const graphemes = new Intl.Segmenter();

/** Counts what a person sees as characters: a family emoji is one. */
export function visibleLength(text: string): number {
  return Array.from(graphemes.segment(text)).length;
}

/** Pasted text as it is kept: plain line breaks, one empty line at most, and no control characters. */
export function tidyAbout(typed: string): string {
  return typed
    .replace(/\r\n?|[\v\f\u0085\u2028\u2029]/g, '\n')
    .replace(/(?![\n\t])[\p{Cc}\p{Cs}\ufeff]/gu, '')
    .split('\n')
    .map((line) => line.trimEnd())
    .join('\n')
    .replace(/\n{3,}/g, '\n\n')
    .trim()
    .normalize('NFC');
}
