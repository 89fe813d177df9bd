import type { PaymentMethod } from '@kindling/shared/contract';
import { useT } from '@kindling/shared/i18n';
import type { IconData } from '@kindling/shared/manifest';
import { color, fontSize, radius } from '@kindling/shared/theme';
import { Icon, Notice, Stack } from '@kindling/shared/ui';
import { Banknote, CreditCard, Landmark, Wallet } from 'lucide';
import type { ReactNode } from 'react';
import { styled } from 'styled-components';

const ICONS: Record<PaymentMethod, IconData> = {
  card: CreditCard,
  ideal: Landmark,
  paypal: Wallet,
  directdebit: Banknote,
};

const Tile = styled.span`
  padding: 11px;
  border-radius: ${radius.field};
  background: ${color.sunken};
`;

const Name = styled.span`
  display: grid;
  flex: 1;
  line-height: 1.25;

  span {
    color: ${color.muted};
    font-size: ${fontSize.small};
  }
`;

const Option = styled.label`
  display: flex;
  align-items: center;
  gap: 12px;
  padding: 8px 14px 8px 8px;
  border: 2px solid ${color.line};
  border-radius: ${radius.card};
  background: ${color.surface};
  cursor: pointer;

  input {
    width: 24px;
    height: 24px;
    margin: 0;
    border: 2px solid ${color.border};
    border-radius: 50%;
    appearance: none;
  }

  &:has(:checked) {
    border-color: ${color.onGoldSoft};
    background: ${color.goldSoft};

    ${Tile} {
      background: ${color.surface};
    }

    input {
      border: 7px solid ${color.ink};
      background: ${color.primary};
    }
  }
`;

const Chosen = styled(Option)`
  cursor: auto;
`;

interface MethodProps {
  method: PaymentMethod;
  /** In place of the method's usual one. */
  hint?: string | null;
}

function Method({ method, hint }: MethodProps): ReactNode {
  const t = useT();
  return (
    <>
      <Tile>
        <Icon icon={ICONS[method]} />
      </Tile>
      <Name>
        <b>{t(`payments.method.${method}`)}</b> <span>{hint ?? t(`payments.method.${method}.hint`)}</span>
      </Name>
    </>
  );
}

export function ChosenMethod(props: MethodProps): ReactNode {
  return (
    <Chosen as="div">
      <Method {...props} />
    </Chosen>
  );
}

interface MethodCardsProps {
  methods: PaymentMethod[];
  chosen: PaymentMethod | undefined;
  onChoose: (method: PaymentMethod) => void;
}

export function MethodCards({ methods, chosen, onChoose }: MethodCardsProps): ReactNode {
  const t = useT();
  if (methods.length === 0) return <Notice>{t('payments.checkout.no_methods')}</Notice>;
  return (
    <Stack $gap={8} role="radiogroup" aria-label={t('payments.checkout.pay_with')}>
      {methods.map((method) => (
        <Option key={method}>
          <Method method={method} />
          <input type="radio" name="method" checked={method === chosen} onChange={() => onChoose(method)} />
        </Option>
      ))}
    </Stack>
  );
}
