import type { PaymentMethod } from '@kindling/shared/contract';
import { useMoney, useT } from '@kindling/shared/i18n';
import { fictionalIcon } from '@kindling/shared/profiles';
import type { PageProps } from '@kindling/shared/remote';
import { Navigate, pathTo, useNavigate } from '@kindling/shared/router';
import { session } from '@kindling/shared/session';
import { fontSize } from '@kindling/shared/theme';
import {
  ActionBar,
  Button,
  ButtonLink,
  EmptyState,
  ErrorState,
  Icon,
  Loading,
  Muted,
  Notice,
  Page,
  PageTitle,
  Stack,
} from '@kindling/shared/ui';
import { Lock, PackageOpen } from 'lucide';
import { observer } from 'mobx-react-lite';
import type { ReactNode } from 'react';
import { styled } from 'styled-components';
import { lookAt } from '../bundles/looks';
import { AppliedCode } from '../discounts/applied-code';
import { OfferEnded } from '../discounts/offer-ended';
import { activeAmong, priceOf } from '../discounts/price';
import { usePurchase } from '../purchase';
import { CountrySelect } from './country-select';
import { MethodCards } from './method-cards';
import { Summary } from './summary';
import { useOffer } from './use-offer';
import { usePayment } from './use-payment';

const PayWith = styled.div`
  display: flex;
  align-items: center;
  justify-content: space-between;
  gap: 16px;

  h2 {
    flex: none;
    font-size: ${fontSize.name};
    font-weight: 700;
  }
`;

const Assurance = styled(Muted)`
  width: 100%;
  font-size: ${fontSize.caption};
  text-align: center;
`;

/** The address holds every choice, so that a reload and Back from the provider keep them. */
const Checkout = observer(function Checkout({ params }: PageProps): ReactNode {
  const t = useT();
  const money = useMoney();
  const navigate = useNavigate();
  const purchase = usePurchase();
  const { data: offer, error, reload, outdated } = useOffer(params.id, purchase.country);
  const payment = usePayment(purchase, reload);
  const bundlesPath = pathTo('credits', {}, purchase);

  if (error) return <ErrorState error={error} onRetry={reload} />;
  if (!offer) return <Loading />;
  const { bundle, bundles, methods, country } = offer;
  if (!bundle) {
    return (
      <EmptyState
        icon={PackageOpen}
        title={t('payments.checkout.gone.title')}
        text={t('payments.checkout.gone.text')}
      >
        <ButtonLink wide to={bundlesPath}>
          {t('payments.choose_bundle')}
        </ButtonLink>
      </EmptyState>
    );
  }

  const price = priceOf(bundle, activeAmong(offer.offers, bundle));
  const method = methods.find((offered) => offered === params.paymentmethod) ?? methods[0];
  const pathWith = (choice: { paymentmethod?: PaymentMethod }, query = purchase): string =>
    pathTo('credits-id-paymentmethod', { ...params, id: bundle.id, ...choice }, query);
  const choose = (path: string): void => void navigate(path, { replace: true });
  return (
    <>
      {String(bundle.id) !== params.id && <Navigate replace to={pathWith({})} />}
      <OfferEnded />
      {price.code && <AppliedCode code={price.code} />}
      <Summary bundle={bundle} price={price} look={lookAt(bundles.indexOf(bundle))} changeAt={bundlesPath} />
      <Stack $gap={8}>
        <PayWith>
          <h2>{t('payments.checkout.pay_with')}</h2>
          <CountrySelect
            value={purchase.country ?? country}
            onChange={(chosen) => choose(pathWith({}, { ...purchase, country: chosen }))}
          />
        </PayWith>
        <MethodCards
          methods={methods}
          chosen={method}
          onChoose={(paymentmethod) => choose(pathWith({ paymentmethod }))}
        />
      </Stack>
      {session.site.settings.has_fictional_profiles && (
        <Notice tone="fictional" icon={fictionalIcon()}>
          {t('payments.fictional')}
        </Notice>
      )}
      {payment.error && (
        <Notice tone="error">{Object.values(payment.error.fields)[0] ?? payment.error.message}</Notice>
      )}
      {method && (
        <ActionBar>
          <Button
            wide
            loading={payment.busy || outdated}
            onClick={() =>
              payment.run({
                bundle: bundle.id,
                method,
                country,
                code: price.code?.code,
                expected_amount: price.amount,
              })
            }
          >
            <Icon icon={Lock} size={18} />
            {t('payments.checkout.pay', { price: money(price) })}
          </Button>
          <Assurance>{t('payments.checkout.once')}</Assurance>
        </ActionBar>
      )}
    </>
  );
});

export function CheckoutPage({ params }: PageProps): ReactNode {
  const t = useT();
  return (
    <Page $narrow>
      <PageTitle>{t('payments.checkout.title')}</PageTitle>
      <Checkout params={params} />
    </Page>
  );
}
