import type { Bundle } from '@kindling/shared/contract';
import { useIntl, useMoney, useT } from '@kindling/shared/i18n';
import { color, fontSize } from '@kindling/shared/theme';
import { Tag, VisuallyHidden } from '@kindling/shared/ui';
import type { ReactNode } from 'react';
import { styled } from 'styled-components';

const Row = styled.span`
  display: flex;
  flex-wrap: wrap;
  align-items: center;
  justify-content: end;
  gap: 0 6px;

  s {
    color: ${color.muted};
    font-size: ${fontSize.small};
  }
`;

const Badge = styled(Tag)`
  height: 22px;
  padding: 0 8px;
  background: var(--badge, ${color.secondary});
`;

/** A bundle's usual price, struck out, and the badge of its discount. */
export function Saving({ bundle, percentage }: { bundle: Bundle; percentage: number }): ReactNode {
  const t = useT();
  const intl = useIntl();
  const money = useMoney();
  const share = percentage / 100;
  return (
    <>
      <Row aria-hidden>
        <s>{money(bundle)}</s>
        <Badge $tone="new">{intl.formatNumber(-share, { style: 'percent' })}</Badge>
      </Row>
      <VisuallyHidden>{t('payments.discount.saving', { share, price: money(bundle) })}</VisuallyHidden>
    </>
  );
}
