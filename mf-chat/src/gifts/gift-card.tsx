import { useT } from '@kindling/shared/i18n';
import type { GiftName } from '@kindling/shared/rules';
import { color, fontSize, radius } from '@kindling/shared/theme';
import type { ReactNode } from 'react';
import { styled } from 'styled-components';
import { GiftArt } from './gift-art';

const Card = styled.div`
  display: flex;
  align-items: center;
  gap: 12px;
  padding: 8px 20px 8px 8px;
  border-radius: ${radius.card};
  background: ${color.goldSoft};
  color: ${color.muted};
  font-size: ${fontSize.caption};
  line-height: 1.35;

  strong {
    display: block;
    color: ${color.text};
    font-size: ${fontSize.name};
  }
`;

/** Only the sender sees what it cost. */
export function GiftCard({
  gift,
  credits,
  own,
}: {
  gift: GiftName;
  credits: number;
  own: boolean;
}): ReactNode {
  const t = useT();
  return (
    <Card>
      <GiftArt gift={gift} />
      <p>
        {t(own ? 'chat.gift.sent' : 'chat.gift.received')} <strong>{t(`chat.gifts.${gift}`)}</strong>{' '}
        {own && t('chat.composer.cost', { cost: credits })}
      </p>
    </Card>
  );
}
