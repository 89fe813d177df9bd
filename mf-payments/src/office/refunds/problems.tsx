import type { RefusedNotice, StrayPayment } from '@kindling/shared/contract';
import { api, useAnswer } from '@kindling/shared/http';
import {
  ConfirmButton,
  formatCount,
  formatMoment,
  formatMoney,
  Grid,
  inWords,
  Loaded,
  onSite,
  Panel,
  type Column,
} from '@kindling/shared/office';
import { Muted } from '@kindling/shared/ui';
import type { ReactNode } from 'react';
import { styled } from 'styled-components';
import { OrderLink } from '../links';
import { METHODS } from '../words';

interface Problem {
  at: string;
  order: string | null;
  what: string;
  advice: string;
  close: () => Promise<unknown>;
}

const Advice = styled(Muted)`
  min-width: 220px;
`;

function ofStray(stray: StrayPayment): Problem {
  const { at, order, sale_id, reason, method } = stray;
  return {
    at,
    order,
    what: `${inWords(reason)}: ${formatMoney(stray)}`,
    advice: `It bought nothing. Refund sale ${sale_id} (${METHODS[method]}) at the provider.`,
    close: () =>
      api('POST /api/admin/sites/{site}/payment-problems/strays/dealt-with', {
        params: onSite(),
        body: { order, sale_id },
      }),
  };
}

function ofNotice({ id, at, order, provider, fault, count }: RefusedNotice): Problem {
  return {
    at,
    order,
    what: `${inWords(fault)} from ${inWords(provider)}${count > 1 ? `, ${formatCount(count)} times` : ''}`,
    advice: 'Nothing was credited. Check the keys under Providers, and whether the provider has such a sale.',
    close: () =>
      api('POST /api/admin/sites/{site}/payment-problems/notices/dealt-with', {
        params: onSite(),
        body: { id },
      }),
  };
}

export function Problems(): ReactNode {
  const answer = useAnswer('GET /api/admin/sites/{site}/payment-problems', { params: onSite() });
  const columns: Column<Problem>[] = [
    {
      title: 'Problem',
      cell: ({ what, advice }) => (
        <>
          <strong>{what}</strong>
          <Advice $small>{advice}</Advice>
        </>
      ),
    },
    { title: 'Order', kind: 'unbroken', cell: ({ order }) => order && <OrderLink id={order} /> },
    { title: 'When', kind: 'unbroken', cell: ({ at }) => formatMoment(at) },
    {
      title: 'Action',
      kind: 'unbroken',
      cell: ({ what, close }) => (
        <ConfirmButton
          label="Dealt with"
          question="Take it off the list?"
          onConfirm={() => close().then(answer.reload)}
        >
          {what}. This moves no money.
        </ConfirmButton>
      ),
    },
  ];
  return (
    <Panel title="Payments that need attention">
      <Loaded answer={answer}>
        {({ strays, notices }) => (
          <Grid
            label="Payments that need attention"
            columns={columns}
            rows={[...strays.map(ofStray), ...notices.map(ofNotice)]}
            empty="None."
          />
        )}
      </Loaded>
    </Panel>
  );
}
