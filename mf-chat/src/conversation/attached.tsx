import type { ReactNode } from 'react';
import { gifTitle } from '../gifs/gif-title';
import { GiftCard } from '../gifts/gift-card';
import { PhotoMessage } from '../photos/photo-message';
import type { Chosen } from '../stores/outgoing';
import { Picture } from './picture';

export function Attached({
  attachment,
  file,
  own,
  veiled,
}: Chosen & { own: boolean; veiled: boolean }): ReactNode {
  switch (attachment.kind) {
    case 'gif':
      return <Picture {...attachment} alt={gifTitle(attachment)} />;
    case 'gift':
      return <GiftCard {...attachment} own={own} />;
    case 'photo':
      return <PhotoMessage photo={attachment} file={file} veiled={veiled} />;
  }
}
