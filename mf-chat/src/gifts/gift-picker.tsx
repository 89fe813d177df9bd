import { useT } from '@kindling/shared/i18n';
import { GIFTS, type GiftName } from '@kindling/shared/rules';
import { session } from '@kindling/shared/session';
import { useState, type ReactNode } from 'react';
import { Choice, Choices } from '../composer/choices';
import { PickerDialog, type PickerProps } from '../composer/picker-dialog';
import { GiftArt } from './gift-art';

export default function GiftPicker(props: PickerProps): ReactNode {
  const t = useT();
  const [gift, setGift] = useState<GiftName>();
  const credits = session.site.settings.gift_credits;
  const title = t('chat.gift.title', { name: props.profile.name });

  return (
    <PickerDialog
      {...props}
      kind="gift"
      title={title}
      chosen={gift && { attachment: { kind: 'gift', gift, credits } }}
    >
      <Choices role="radiogroup" aria-label={title} $least={83}>
        {GIFTS.map((name) => (
          <Choice key={name} group="gift" checked={name === gift} onChoose={() => setGift(name)}>
            <GiftArt gift={name} />
            {t(`chat.gifts.${name}`)}
          </Choice>
        ))}
      </Choices>
    </PickerDialog>
  );
}
