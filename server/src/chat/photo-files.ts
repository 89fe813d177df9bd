import type { StoredPhoto } from './tables';

export type ChatPhotoSize = 'full' | 'blurred';

/** Apart from the profile photos, which anyone who knows a file's name can fetch. */
export function chatPhotoFolder(site: number, sender: number): string {
  return `sites/${site}/chat-photos/${sender}`;
}

export function chatPhotoKey(
  site: number,
  sender: number,
  { key }: Pick<StoredPhoto, 'key'>,
  size: ChatPhotoSize = 'full',
): string {
  return `${chatPhotoFolder(site, sender)}/${key}.${size}.webp`;
}
