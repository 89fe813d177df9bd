import type { Message } from '@kindling/shared/contract';
import { i18n } from '@kindling/shared/i18n';

/** A message in one line. */
export function previewOf({ text, attachment, withheld }: Message): string {
  if (withheld) return i18n.t('chat.withheld');
  if (attachment?.kind === 'gift')
    return i18n.t('chat.kind.gift', { gift: i18n.t(`chat.gifts.${attachment.gift}`) });
  return attachment ? i18n.t(`chat.kind.${attachment.kind}`) : text;
}
