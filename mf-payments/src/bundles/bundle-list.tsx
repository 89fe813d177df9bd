import { useAnswer } from '@kindling/shared/http';
import { pathTo } from '@kindling/shared/router';
import { from } from '@kindling/shared/theme';
import { ErrorState, Loading } from '@kindling/shared/ui';
import type { ReactNode } from 'react';
import { styled } from 'styled-components';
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

export function BundleList(): ReactNode {
  const purchase = usePurchase();
  const { data, error, reload } = useAnswer('GET /api/bundles', { query: { country: purchase.country } });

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
  return (
    <Grid>
      {data.bundles.map((bundle, place) => (
        <li key={bundle.id}>
          <BundleCard
            bundle={bundle}
            look={lookAt(place)}
            to={pathTo('credits-id-paymentmethod', { id: bundle.id }, purchase)}
          />
        </li>
      ))}
    </Grid>
  );
}
