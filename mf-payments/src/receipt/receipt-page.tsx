import { useAnswer } from '@kindling/shared/http';
import { useT } from '@kindling/shared/i18n';
import type { PageProps } from '@kindling/shared/remote';
import { pathTo } from '@kindling/shared/router';
import { Button, ButtonLink, ErrorState, Icon, Loading, Page, Stack } from '@kindling/shared/ui';
import { Printer } from 'lucide';
import type { ReactNode } from 'react';
import { createGlobalStyle } from 'styled-components';
import { isUnknown, UnknownOrder } from '../transactions/unknown-order';
import { Sheet } from './sheet';

const PrintOnlySheet = createGlobalStyle`
  @media print {
    html,
    body {
      background: none !important;
      color-scheme: light !important;
    }

    body *:not([data-printed], [data-printed] *, :has([data-printed])) {
      display: none !important;
    }
  }
`;

export default function ReceiptPage({ params: { id = '' } }: PageProps): ReactNode {
  const t = useT();
  const { data, error, reload } = useAnswer('GET /api/transactions/{id}/receipt', { params: { id } });

  if (isUnknown(error)) return <UnknownOrder />;
  if (error) return <ErrorState asPage error={error} onRetry={reload} />;
  if (!data) return <Loading />;
  return (
    <Page $narrow>
      <PrintOnlySheet />
      <Sheet receipt={data} />
      <Stack $gap={8}>
        <Button wide onClick={() => print()}>
          <Icon icon={Printer} size={20} />
          {t('payments.receipt.print')}
        </Button>
        <ButtonLink wide variant="secondary" to={pathTo('transactions-history')}>
          {t('payments.history.all')}
        </ButtonLink>
      </Stack>
    </Page>
  );
}
