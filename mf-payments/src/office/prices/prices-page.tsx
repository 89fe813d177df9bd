import type { PriceList } from '@kindling/shared/contract';
import { api, useAnswer } from '@kindling/shared/http';
import {
  Columns,
  ConfirmButton,
  DialogButton,
  formatCount,
  formatMoney,
  Grid,
  Loaded,
  onSite,
  Panel,
} from '@kindling/shared/office';
import { Tag } from '@kindling/shared/ui';
import type { ReactNode } from 'react';
import { PaymentsPage } from '../payments-page';
import { countryName } from '../words';
import { PriceDialog } from './price-dialog';

interface ListProps {
  list: PriceList;
  lead: string | undefined;
  messageCredits: number;
  reload: () => void;
}

function List({ list, lead, messageCredits, reload }: ListProps): ReactNode {
  const { country, currency } = list;
  const title = country ? countryName(country) : 'Default prices';
  const actions = (
    <>
      <DialogButton label="Edit">
        {(close) => <PriceDialog list={list} onSaved={reload} onClose={close} />}
      </DialogButton>
      {country && (
        <ConfirmButton
          label="Remove"
          variant="plain"
          question={`Remove the prices of ${title}?`}
          onConfirm={() =>
            api('DELETE /api/admin/sites/{site}/prices/{country}', { params: onSite({ country }) }).then(
              reload,
            )
          }
        >
          Its members will pay the default prices, in euros.
        </ConfirmButton>
      )}
    </>
  );
  return (
    <Panel title={title} lead={lead} actions={actions}>
      <Grid
        label={`Bundles: ${title}`}
        rows={list.bundles}
        empty="No bundles."
        columns={[
          {
            title: 'Credits',
            kind: 'unbroken',
            cell: ({ credits, popular }) => (
              <>
                {formatCount(credits)} {popular && <Tag $tone="premium">Popular</Tag>}
              </>
            ),
          },
          { title: 'Price', kind: 'number', cell: ({ amount }) => formatMoney({ amount, currency }) },
          {
            title: 'A message',
            kind: 'number',
            cell: ({ amount, credits }) =>
              formatMoney({ amount: (amount * messageCredits) / credits, currency }),
          },
        ]}
      />
    </Panel>
  );
}

export default function PricesPage(): ReactNode {
  const answer = useAnswer('GET /api/admin/sites/{site}/prices', { params: onSite() });
  const { lists = [], countries = [] } = answer.data ?? {};
  const unpriced = countries.filter((country) => !lists.some((list) => list.country === country));
  const [defaults] = lists;

  function leadOf({ country }: PriceList): string | undefined {
    if (!country) return `In euros, for ${unpriced.join(', ') || 'any country that you add'}.`;
    return countries.includes(country)
      ? undefined
      : "Not in use: it is no longer one of the site's countries.";
  }

  const add = defaults && unpriced.length > 0 && (
    <DialogButton label="Add a country" variant="primary">
      {(close) => <PriceDialog list={defaults} choices={unpriced} onSaved={answer.reload} onClose={close} />}
    </DialogButton>
  );
  return (
    <PaymentsPage lead="Prices include VAT. An order keeps the price that it was made at." actions={add}>
      <Loaded answer={answer}>
        {({ message_credits }) => (
          <Columns $min={420}>
            {lists.map((list) => (
              <List
                key={list.country}
                list={list}
                lead={leadOf(list)}
                messageCredits={message_credits}
                reload={answer.reload}
              />
            ))}
          </Columns>
        )}
      </Loaded>
    </PaymentsPage>
  );
}
