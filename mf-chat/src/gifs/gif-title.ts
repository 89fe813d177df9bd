import type { Gif } from '@kindling/shared/contract';
import { i18n } from '@kindling/shared/i18n';
import { isBuiltInGif } from '@kindling/shared/rules';

export function gifTitle({ id, title }: Gif): string {
  return isBuiltInGif(id) ? i18n.t(`chat.gifs.${id}`) : title || i18n.t('chat.kind.gif');
}
