/** For a provider's fields. Leaves no half of an emoji behind, which could not be signed or encoded. */
export function cutTo(length: number, text: string): string {
  return text.slice(0, length).replace(/\p{Surrogate}$/u, '');
}
