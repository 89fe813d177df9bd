import { useAnswer } from '@kindling/shared/http';
import { useT } from '@kindling/shared/i18n';
import { pathTo } from '@kindling/shared/router';
import {
  ButtonLink,
  EmptyState,
  ErrorState,
  Loading,
  Muted,
  Notice,
  Page,
  PageTitle,
  Stack,
  TextLink,
} from '@kindling/shared/ui';
import { Repeat } from 'lucide';
import { observer } from 'mobx-react-lite';
import type { ReactNode } from 'react';
import { lookAt } from '../bundles/looks';
import { ChosenMethod } from '../checkout/method-cards';
import { FictionalCosts, PayBar } from '../checkout/pay-bar';
import { Summary } from '../checkout/summary';
import { usePayment } from '../checkout/use-payment';
import { AppliedCode } from '../discounts/applied-code';
import { activeAmong, priceOf } from '../discounts/price';
import { usePurchase } from '../purchase';

const LastOrder = observer(function LastOrder(): ReactNode {
  const t = useT();
  const { data, error, reload } = useAnswer('GET /api/repeat-order');
  const purchase = { next: usePurchase().next, country: data?.repeat?.country };
  const payment = usePayment(purchase, reload, { repeat: true });
  const bundlesPath = pathTo('credits', {}, purchase);

  if (error) return <ErrorState error={error} onRetry={reload} />;
  if (!data) return <Loading />;
  if (!data.repeat) {
    return (
      <EmptyState icon={Repeat} title={t('payments.repeat.none.title')} text={t('payments.repeat.none.text')}>
        <ButtonLink wide to={bundlesPath}>
          {t('payments.choose_bundle')}
        </ButtonLink>
      </EmptyState>
    );
  }

  const { bundle, place, country, method, card, offers } = data.repeat;
  const price = priceOf(bundle, activeAmong(offers, bundle));
  const savedCard =
    card &&
    [t('payments.repeat.saved_card'), card.brand, card.last_digits && `•••• ${card.last_digits}`]
      .filter(Boolean)
      .join(' · ');
  return (
    <>
      <Muted>{t('payments.repeat.lead')}</Muted>
      {price.code && <AppliedCode code={price.code} />}
      <Summary bundle={bundle} price={price} look={lookAt(place)} changeAt={bundlesPath} />
      <FictionalCosts />
      {method ? (
        <>
          <Stack $gap={4}>
            <ChosenMethod method={method} hint={savedCard} />
            <TextLink $alone to={pathTo('credits-id-paymentmethod', { id: bundle.id }, purchase)}>
              {t('payments.repeat.other')}
            </TextLink>
          </Stack>
          <PayBar
            wish={{ bundle: bundle.id, method, country, saved_card: card !== null }}
            price={price}
            payment={payment}
          />
        </>
      ) : (
        <Notice>{t('payments.checkout.no_methods')}</Notice>
      )}
    </>
  );
});

export default function RepeatPage(): ReactNode {
  const t = useT();
  return (
    <Page $narrow>
      <PageTitle>{t('payments.repeat.title')}</PageTitle>
      <LastOrder />
    </Page>
  );
}
