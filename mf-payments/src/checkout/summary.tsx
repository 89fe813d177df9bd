import type { Bundle } from '@kindling/shared/contract';
import { RichText, useMoney, useT } from '@kindling/shared/i18n';
import { color, fontSize } from '@kindling/shared/theme';
import { Card, Icon, Muted, TextLink } from '@kindling/shared/ui';
import type { ReactNode } from 'react';
import { styled } from 'styled-components';
import { Disc, type Look } from '../bundles/looks';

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

const Total = styled(Row)`
  margin-top: 12px;
  padding-top: 12px;
  border-top: 1px dashed ${color.border};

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
  look,
  changeAt,
}: {
  bundle: Bundle;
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
      <Total aria-live="polite" aria-atomic>
        <Muted $small>
          <RichText id="payments.checkout.total" />
        </Muted>
        <strong>{money(bundle)}</strong>
      </Total>
    </Card>
  );
}
