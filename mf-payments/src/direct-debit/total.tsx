import { useMoney, useT } from '@kindling/shared/i18n';
import { fontSize } from '@kindling/shared/theme';
import { Card, Icon, Muted, TextLink } from '@kindling/shared/ui';
import { Banknote } from 'lucide';
import type { ReactNode } from 'react';
import { styled } from 'styled-components';
import { Disc } from '../bundles/looks';
import type { Quote } from './use-mandate';

const Row = styled(Card)`
  display: flex;
  align-items: center;
  gap: 12px;
`;

const Words = styled.div`
  flex: 1;
  overflow-wrap: anywhere;

  h2 {
    font-size: ${fontSize.name};
    font-weight: 700;
  }
`;

export function Total({ quote, changeAt }: { quote: Quote; changeAt: string }): ReactNode {
  const t = useT();
  const money = useMoney();
  const { credits, code, discount } = quote;
  return (
    <Row>
      <Disc>
        <Icon icon={Banknote} size={20} />
      </Disc>
      <Words>
        <h2>
          {t('payments.bundle.credits', { credits })} · {money(quote)}
        </h2>
        {code && (
          <Muted $small>
            {code}: {money({ ...quote, amount: -discount })}
          </Muted>
        )}
        <Muted $small>{t('payments.vat')}</Muted>
      </Words>
      <TextLink $alone to={changeAt}>
        {t('payments.checkout.change')}
      </TextLink>
    </Row>
  );
}
