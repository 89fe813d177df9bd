import type { Receipt } from '@kindling/shared/contract';
import { useIntl, useMoney, useT } from '@kindling/shared/i18n';
import { session } from '@kindling/shared/session';
import { color, fontSize } from '@kindling/shared/theme';
import { Card, Muted, PageTitle } from '@kindling/shared/ui';
import type { ReactElement, ReactNode } from 'react';
import { styled } from 'styled-components';

const Paper = styled(Card)`
  display: grid;
  gap: 16px;
  font-size: ${fontSize.small};
  overflow-wrap: anywhere;

  address {
    font-style: normal;
    white-space: pre-line;
  }

  dl {
    display: grid;
    grid-template-columns: auto auto;
    gap: 6px 16px;
    padding-top: 16px;
    border-top: 1px dashed ${color.border};
  }

  dt {
    color: ${color.muted};
    overflow-wrap: normal;
  }

  dd {
    margin: 0;
    text-align: right;
    white-space: pre-line;
  }

  strong {
    font-size: ${fontSize.name};
  }

  @media print {
    background: none;
    box-shadow: none;

    && * {
      color: black;
    }
  }
`;

type Fact = [label: string, value: ReactElement | string | false | null | undefined];

function Facts({ facts }: { facts: Fact[] }): ReactNode {
  return (
    <dl>
      {facts
        .filter(([, value]) => value)
        .flatMap(([label, value]) => [<dt key={label}>{label}</dt>, <dd key={`${label}:`}>{value}</dd>])}
    </dl>
  );
}

export function Sheet({
  receipt: { number, transaction: order, company, buyer, vat },
}: {
  receipt: Receipt;
}): ReactNode {
  const t = useT();
  const intl = useIntl();
  const format = useMoney();
  const money = (amount: number): string => format({ amount, currency: order.currency });
  const countryName = (code: string): string | undefined =>
    /^[A-Z]{2}$/.test(code) ? intl.formatDisplayName(code, { type: 'region' }) : code;
  const { address, city } = company;
  const place = [address, !address.includes(city) && city, countryName(company.country)];

  return (
    <Paper data-printed>
      <div>
        <PageTitle>{t('payments.receipt.title')}</PageTitle>
        <Muted>{session.site.settings.name}</Muted>
      </div>
      <address>
        <b>{company.name}</b>
        <p>{place.filter(Boolean).join('\n')}</p>
      </address>
      <Facts
        facts={[
          [t('payments.receipt.registration'), company.registration_number],
          [t('payments.receipt.vat_number'), company.vat_numbers.join('\n')],
          [t('payments.receipt.number'), number?.toString()],
          [t('payments.receipt.order'), order.id],
          [
            t('payments.receipt.date'),
            intl.formatDate(order.paid_at ?? order.created_at, { dateStyle: 'long' }),
          ],
          [t('payments.receipt.buyer'), `${buyer.name}\n${buyer.email}`],
          [t('payments.checkout.country'), countryName(order.country)],
          [t('payments.receipt.method'), t(`payments.method.${order.method}`)],
        ]}
      />
      <Facts
        facts={[
          [t('payments.bundle.credits', { credits: order.credits }), money(order.amount + order.discount)],
          [`${t('payments.code.label')} ${order.code ?? ''}`, order.discount > 0 && money(-order.discount)],
          [t('payments.receipt.net'), vat && money(order.amount - vat.amount)],
          [t('payments.receipt.vat', { percentage: vat?.percentage ?? 0 }), vat && money(vat.amount)],
          [t('payments.receipt.total'), <strong key="total">{money(order.amount)}</strong>],
          [t('payments.status.refunded'), order.refunded > 0 && money(-order.refunded)],
          [t('payments.status.refund_pending'), order.refund_pending > 0 && money(-order.refund_pending)],
        ]}
      />
    </Paper>
  );
}
