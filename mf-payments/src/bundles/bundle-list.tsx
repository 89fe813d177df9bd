import { useAnswer } from '@kindling/shared/http';
import { pathTo } from '@kindling/shared/router';
import { session } from '@kindling/shared/session';
import { from } from '@kindling/shared/theme';
import { ErrorState, Loading } from '@kindling/shared/ui';
import { observer } from 'mobx-react-lite';
import type { ReactNode } from 'react';
import { styled } from 'styled-components';
import { AppliedCode } from '../discounts/applied-code';
import { OfferEnded } from '../discounts/offer-ended';
import { activeAmong, holdsFor, isPersonal, priceOf } from '../discounts/price';
import { useTypedCode } from '../discounts/use-typed-code';
import { usePurchase } from '../purchase';
import { BundleCard, BundleSkeleton } from './bundle-card';
import { lookAt } from './looks';

const USUAL_BUNDLES = 4;

const Grid = styled.ul`
  display: grid;
  gap: 16px 20px;

  ${from.md} {
    grid-template-columns: 1fr 1fr;
    row-gap: 24px;
    margin-block: 12px;
  }

  ${from.lg} {
    grid-template-columns: repeat(auto-fit, minmax(200px, 1fr));
  }
`;

/** `underBanner` is for a page on which the shell's banner names the offer already. */
export const BundleList = observer(function BundleList({
  underBanner = false,
}: {
  underBanner?: boolean;
}): ReactNode {
  const purchase = usePurchase();
  const { data, error, reload } = useAnswer('GET /api/bundles', { query: { country: purchase.country } });
  const { found } = useTypedCode({
    code: session.user.current ? purchase.code : undefined,
    country: purchase.country,
  });

  if (error) return <ErrorState error={error} onRetry={reload} />;
  if (!data) {
    return (
      <Loading>
        <Grid as="div">
          {Array.from({ length: USUAL_BUNDLES }, (_, place) => (
            <BundleSkeleton key={place} />
          ))}
        </Grid>
      </Loading>
    );
  }
  const code = activeAmong(data.offers);
  return (
    <>
      <OfferEnded />
      {code &&
        !data.bundles.some((bundle) => holdsFor(found, bundle)) &&
        (!underBanner || isPersonal(code)) && <AppliedCode code={code} />}
      <Grid>
        {data.bundles.map((bundle, place) => (
          <li key={bundle.id}>
            <BundleCard
              bundle={bundle}
              price={priceOf(bundle, holdsFor(found, bundle) ? found : activeAmong(data.offers, bundle))}
              look={lookAt(place)}
              to={pathTo('credits-id-paymentmethod', { id: bundle.id }, purchase)}
            />
          </li>
        ))}
      </Grid>
    </>
  );
});
