import type { PaymentMethod } from '@kindling/shared/contract';
import { useMoney, useT } from '@kindling/shared/i18n';
import type { PageProps } from '@kindling/shared/remote';
import { Navigate, pathTo, useNavigate } from '@kindling/shared/router';
import { fontSize, from } from '@kindling/shared/theme';
import { ButtonLink, EmptyState, ErrorState, Loading, Page, PageTitle, Stack } from '@kindling/shared/ui';
import { PackageOpen } from 'lucide';
import { observer } from 'mobx-react-lite';
import type { ReactNode } from 'react';
import { styled } from 'styled-components';
import { lookAt } from '../bundles/looks';
import { AppliedCode } from '../discounts/applied-code';
import { CodeField } from '../discounts/code-field';
import { OfferEnded } from '../discounts/offer-ended';
import { activeAmong, isPersonal, priceOf } from '../discounts/price';
import { useTypedCode } from '../discounts/use-typed-code';
import { usePurchase } from '../purchase';
import { CountrySelect } from './country-select';
import { MethodCards } from './method-cards';
import { FictionalCosts, PayBar } from './pay-bar';
import { Summary } from './summary';
import { useOffer } from './use-offer';
import { usePayment } from './use-payment';

const Sheet = styled(Page)`
  ${from.lg} {
    max-width: 920px;
  }
`;

/** Two columns on a wide screen. Below that it draws no box, so that the pay bar sticks to the whole page. */
const Columns = styled.div`
  display: contents;

  > div {
    display: contents;
  }

  ${from.lg} {
    display: grid;
    grid-template-columns: repeat(2, minmax(0, 1fr));
    align-items: start;
    gap: 40px;

    > div {
      display: flex;
      flex-direction: column;
      gap: 16px;
    }
  }
`;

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

/** The address holds every choice, so that a reload and Back from the provider keep them. */
const Checkout = observer(function Checkout({ params }: PageProps): ReactNode {
  const t = useT();
  const money = useMoney();
  const navigate = useNavigate();
  const purchase = usePurchase();
  const { data: offer, error, reload, outdated } = useOffer(params.id, purchase.country);
  const method = offer?.methods.find((offered) => offered === params.paymentmethod) ?? offer?.methods[0];
  const typed = useTypedCode({
    code: offer?.bundle && purchase.code,
    country: offer?.country,
    bundle: offer?.bundle?.id,
    method,
  });
  const payment = usePayment(purchase, () => {
    reload();
    typed.recheck();
  });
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

  const ownPrice = priceOf(bundle, activeAmong(offer.offers, bundle));
  // The two offers follow their countdown, also when they are typed.
  const price = typed.found && isPersonal(typed.found) ? priceOf(bundle, typed.found) : ownPrice;
  const pathWith = (choice: { paymentmethod?: PaymentMethod }, query = purchase): string =>
    pathTo('credits-id-paymentmethod', { ...params, id: bundle.id, ...choice }, query);
  const choose = (path: string): void => void navigate(path, { replace: true });
  return (
    <Columns>
      {String(bundle.id) !== params.id && <Navigate replace to={pathWith({})} />}
      <div>
        <OfferEnded />
        {price.code && price === ownPrice && <AppliedCode code={price.code} />}
        <Summary
          bundle={bundle}
          price={price}
          look={lookAt(bundles.indexOf(bundle))}
          changeAt={bundlesPath}
        />
        <FictionalCosts />
        <CodeField
          code={purchase.code}
          verdict={typed}
          lowerPrice={ownPrice.amount < price.amount ? money(ownPrice) : undefined}
          onChange={(code) => choose(pathWith({}, { ...purchase, code }))}
        />
      </div>
      <div>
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
        {method && (
          <PayBar
            wish={{ bundle: bundle.id, method, country }}
            price={price}
            payment={payment}
            waiting={outdated || typed.checking}
          />
        )}
      </div>
    </Columns>
  );
});

export function CheckoutPage({ params }: PageProps): ReactNode {
  const t = useT();
  return (
    <Sheet $narrow>
      <PageTitle>{t('payments.checkout.title')}</PageTitle>
      <Checkout params={params} />
    </Sheet>
  );
}
