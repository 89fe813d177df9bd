import type { CreditEntry } from '@kindling/shared/contract';
import { useAnswer } from '@kindling/shared/http';
import { useIntl, useT } from '@kindling/shared/i18n';
import { FictionalLabel } from '@kindling/shared/profiles';
import { color } from '@kindling/shared/theme';
import { Card, ErrorState, Loading, Muted } from '@kindling/shared/ui';
import type { ReactNode } from 'react';
import { styled } from 'styled-components';
import { Balance } from '../bundles/bundles-page';
import { useAccountNews } from '../transactions/use-order';
import { Pager } from './pager';

const List = styled(Card)`
  && {
    padding-block: 4px;
  }
`;

const Row = styled.li`
  display: grid;
  grid-template-columns: minmax(0, 1fr) auto;
  gap: 2px 12px;
  padding: 12px 0;

  & + & {
    border-top: 1px solid ${color.line};
  }

  > :nth-child(even) {
    text-align: right;
  }
`;

const Cause = styled.div`
  display: flex;
  flex-wrap: wrap;
  align-items: center;
  gap: 2px 8px;
  font-weight: 700;
  overflow-wrap: anywhere;
`;

const Change = styled.b<{ $gain: boolean }>`
  color: ${({ $gain }) => ($gain ? color.link : 'inherit')};
`;

function Entry({ entry }: { entry: CreditEntry }): ReactNode {
  const t = useT();
  const intl = useIntl();
  const { reason, partner, amount, balance } = entry;
  return (
    <Row>
      <Cause>
        {reason === 'message' && partner
          ? t('payments.entry.message_to', { name: partner.name })
          : t(`payments.entry.${reason}`)}
        {partner?.fictional && <FictionalLabel />}
      </Cause>
      <Change $gain={amount > 0}>{intl.formatNumber(amount, { signDisplay: 'exceptZero' })}</Change>
      <Muted $small>{intl.formatDate(entry.created_at, { dateStyle: 'medium', timeStyle: 'short' })}</Muted>
      <Muted $small>{t('payments.entry.balance', { balance })}</Muted>
    </Row>
  );
}

export function CreditList({ page }: { page: number }): ReactNode {
  const { data, error, reload } = useAnswer('GET /api/credit-history', { query: { page } });
  useAccountNews(reload);

  if (error) return <ErrorState error={error} onRetry={reload} />;
  if (!data) return <Loading />;
  return (
    <>
      <Balance />
      {data.entries.length > 0 && (
        <List>
          <ul>
            {data.entries.map((entry) => (
              <Entry key={entry.id} entry={entry} />
            ))}
          </ul>
        </List>
      )}
      <Pager page={page} pages={data.pages} view="credits" />
    </>
  );
}
