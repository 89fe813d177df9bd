import type { Bundle } from '@kindling/shared/contract';
import { RichText, useMoney, useT } from '@kindling/shared/i18n';
import { color, fontSize } from '@kindling/shared/theme';
import { Card, Icon, Muted, TextLink } from '@kindling/shared/ui';
import { Tag } from 'lucide';
import type { ReactNode } from 'react';
import { styled } from 'styled-components';
import { Disc, type Look } from '../bundles/looks';
import type { Price } from '../discounts/price';

const Row = styled.div`
  display: flex;
  align-items: center;
  justify-content: space-between;
  gap: 12px;
`;

const Name = styled.div`
  flex: 1;

  h2 {
    font-size: ${fontSize.name};
    font-weight: 700;
  }
`;

const Sum = styled.div`
  display: grid;
  gap: 4px;
  margin-top: 12px;
  padding-top: 12px;
  border-top: 1px dashed ${color.border};
  font-size: ${fontSize.small};
`;

const Discount = styled(Row)`
  gap: 6px;
  color: ${color.link};
  font-weight: 700;

  span {
    flex: 1;
  }
`;

const Total = styled(Row)`
  p b {
    color: ${color.text};
    font-size: ${fontSize.body};
  }

  strong {
    font-size: ${fontSize.heading};
    font-weight: 800;
  }
`;

export function Summary({
  bundle,
  price,
  look,
  changeAt,
}: {
  bundle: Bundle;
  price: Price;
  look: Look;
  changeAt: string;
}): ReactNode {
  const t = useT();
  const money = useMoney();
  return (
    <Card>
      <Row>
        <Disc>
          <Icon icon={look.icon} size={20} filled />
        </Disc>
        <Name>
          <h2>{t('payments.bundle.credits', { credits: bundle.credits })}</h2>
          <Muted $small>{t('payments.checkout.premium')}</Muted>
        </Name>
        <TextLink $alone to={changeAt}>
          {t('payments.checkout.change')}
        </TextLink>
      </Row>
      <Sum>
        {price.code && (
          <>
            <Row>
              <Muted>{t('payments.checkout.bundle')}</Muted>
              {money(bundle)}
            </Row>
            <Discount>
              <Icon icon={Tag} size={16} />
              <span>{price.code.code}</span>
              {money({ ...price, amount: price.amount - bundle.amount })}
            </Discount>
          </>
        )}
        <Total aria-live="polite" aria-atomic>
          <Muted $small>
            <RichText id="payments.checkout.total" />
          </Muted>
          <strong>{money(price)}</strong>
        </Total>
      </Sum>
    </Card>
  );
}
