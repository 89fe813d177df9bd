const graphemes = new Intl.Segmenter();

/** Counts what a person sees as characters: a family emoji is one. */
export function visibleLength(text: string): number {
  return Array.from(graphemes.segment(text)).length;
}
