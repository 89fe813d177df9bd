import type { BookedOrder } from '@kindling/shared/contract';
import { useAnswer } from '@kindling/shared/http';
import {
  Columns,
  DialogButton,
  Facts,
  formatCount,
  formatMoment,
  formatMoney,
  Grid,
  Loaded,
  OfficePage,
  onSite,
  Panel,
} from '@kindling/shared/office';
import { pathTo, useRoute } from '@kindling/shared/router';
import { TextLink } from '@kindling/shared/ui';
import type { ReactNode } from 'react';
import { MemberLink, shortId } from '../links';
import { countryName, METHODS } from '../words';
import { RefundDialog } from './refund-dialog';
import { Status } from './status';

function Details({ order, balance }: { order: BookedOrder; balance: number }): ReactNode {
  const money = (amount: number): string => formatMoney({ amount, currency: order.currency });
  const others = (
    <TextLink to={pathTo('admin-payments-orders', {}, { member: order.member_id })}>
      All their orders
    </TextLink>
  );
  return (
    <Panel title="Details" actions={others}>
      <Facts
        of={{
          Status: <Status {...order} />,
          Member: <MemberLink id={order.member_id} name={order.member} />,
          'Balance now': formatCount(balance),
          'Credits ordered': formatCount(order.credits),
          Amount: money(order.amount),
          'Of which VAT':
            order.vat === null || order.vat_percent === null
              ? 'The rate is not known'
              : `${money(order.vat)} (${order.vat_percent}%)`,
          Discount: order.code !== null && `${money(order.discount)} by ${order.code}`,
          'Gone back': order.returned > 0 && money(order.returned),
          Method: METHODS[order.method],
          'Payment country': countryName(order.country),
          'Receipt number': order.receipt_number,
          'Sale at the provider': order.sale_id,
          'Order id': order.id,
          Release: order.release,
        }}
      />
    </Panel>
  );
}

export default function OrderPage(): ReactNode {
  const id = useRoute()?.params.id ?? '';
  const answer = useAnswer('GET /api/admin/sites/{site}/orders/{id}', { params: onSite({ id }) });
  const { data } = answer;
  const refund = data && data.refundable > 0 && (
    <DialogButton label="Refund">
      {(close) => <RefundDialog {...data} onRefunded={answer.reload} onClose={close} />}
    </DialogButton>
  );
  return (
    <OfficePage
      title={`Order ${shortId(id)}`}
      back={{ to: pathTo('admin-payments-orders'), label: 'Orders' }}
      actions={refund}
    >
      <Loaded answer={answer}>
        {({ order, balance, history }) => (
          <Columns $min={400}>
            <Details order={order} balance={balance} />
            <Panel title="History">
              <Grid
                label="History"
                rows={history}
                empty="Nothing has happened."
                columns={[
                  { title: 'When', cell: ({ at }) => formatMoment(at) },
                  { title: 'What', cell: ({ text }) => text },
                ]}
              />
            </Panel>
          </Columns>
        )}
      </Loaded>
    </OfficePage>
  );
}
