import { useT } from '@kindling/shared/i18n';
import { color, fontSize, pressable, radius, size } from '@kindling/shared/theme';
import { Icon } from '@kindling/shared/ui';
import { Coins, SendHorizontal } from 'lucide';
import type { ReactNode } from 'react';
import { styled } from 'styled-components';

const Pill = styled.button`
  ${pressable}
  display: flex;
  grid-area: send;
  align-items: center;
  align-self: end;
  gap: 6px;
  padding-left: 14px;
  border-radius: ${radius.pill};
  background: ${color.goldSoft};
  font-size: ${fontSize.small};
  font-weight: 700;
  white-space: nowrap;
`;

const Disc = styled.span`
  display: grid;
  place-items: center;
  width: ${size.control};
  height: ${size.control};
  margin-left: 4px;
  border-radius: 50%;
  background: ${color.primary};
  color: ${color.ink};
`;

export function SendButton({ cost, onClick }: { cost: number; onClick: () => void }): ReactNode {
  const t = useT();
  return (
    <Pill
      type="button"
      onClick={onClick}
      aria-label={t('chat.composer.send', { cost })}
      // The focus stays in the field, and with it a phone's keyboard.
      onMouseDown={(event) => event.preventDefault()}
    >
      <Icon icon={Coins} size={17} />
      {t('chat.composer.cost', { cost })}
      <Disc>
        <Icon icon={SendHorizontal} />
      </Disc>
    </Pill>
  );
}
