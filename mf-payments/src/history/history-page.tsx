import { useT } from '@kindling/shared/i18n';
import { Link, pathTo, useSearchParams } from '@kindling/shared/router';
import { color, pressable, radius, size } from '@kindling/shared/theme';
import { Page, PageTitle } from '@kindling/shared/ui';
import type { ReactNode } from 'react';
import { styled } from 'styled-components';
import { CreditList } from './credit-list';
import { OrderList } from './order-list';

const Column = styled(Page)`
  max-width: 720px;
`;

const Tabs = styled.nav`
  display: grid;
  grid-template-columns: 1fr 1fr;
  padding: 4px;
  border-radius: ${radius.pill};
  background: ${color.sunken};

  a {
    ${pressable}
    display: grid;
    place-items: center;
    min-height: ${size.target};
    border-radius: inherit;
    color: ${color.muted};
    font-weight: 700;
    text-decoration: none;
  }

  [aria-current] {
    background: ${color.text};
    color: ${color.page};
  }
`;

export default function HistoryPage(): ReactNode {
  const t = useT();
  const [query] = useSearchParams();
  const showsCredits = query.get('view') === 'credits';
  const page = Number(/^[1-9]\d{0,4}$/.exec(query.get('page') ?? '')?.[0] ?? 1);
  return (
    <Column>
      <PageTitle>{t('payments.history.title')}</PageTitle>
      <Tabs aria-label={t('payments.history.title')}>
        <Link to={pathTo('transactions-history')} aria-current={showsCredits ? undefined : 'page'}>
          {t('payments.history.orders')}
        </Link>
        <Link
          to={pathTo('transactions-history', {}, { view: 'credits' })}
          aria-current={showsCredits ? 'page' : undefined}
        >
          {t('payments.credits')}
        </Link>
      </Tabs>
      {showsCredits ? <CreditList page={page} /> : <OrderList page={page} />}
    </Column>
  );
}
