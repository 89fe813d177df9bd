/** Sent messages refer to these by name, so a name is never changed or taken out. */
export const GIFTS = [
  'rose',
  'coffee',
  'wine',
  'cake',
  'ice_cream',
  'croissant',
  'song',
  'cinema',
  'book',
  'clover',
  'balloon',
  'diamond',
] as const;
export type GiftName = (typeof GIFTS)[number];

export const BUILT_IN_GIFS = ['hello', 'love', 'laugh', 'wink', 'blush', 'party', 'cheers', 'night'] as const;
export type BuiltInGif = (typeof BUILT_IN_GIFS)[number];

export function isBuiltInGif(id: string): id is BuiltInGif {
  return BUILT_IN_GIFS.some((name) => name === id);
}

export type MessageKind = 'text' | 'gif' | 'photo' | 'gift';

const COST_SETTINGS = {
  text: 'message_credits',
  gif: 'message_credits',
  photo: 'photo_credits',
  gift: 'gift_credits',
} as const;

export function costOf(
  kind: MessageKind,
  settings: Record<(typeof COST_SETTINGS)[MessageKind], number>,
): number {
  return settings[COST_SETTINGS[kind]];
}

export function kindOf({
  attachment,
}: {
  attachment?: { kind: MessageKind } | null | undefined;
}): MessageKind {
  return attachment?.kind ?? 'text';
}
