import type { MatchRates } from '@kindling/shared/contract';
import { useAnswer } from '@kindling/shared/http';
import { formatShare, Loaded, onSite } from '@kindling/shared/office';
import { Notice } from '@kindling/shared/ui';
import type { ReactNode } from 'react';
import { styled } from 'styled-components';

const Measure = styled(Notice)`
  margin-top: 8px;
`;

function measured({ premium, free, uplift }: MatchRates): string {
  if (!uplift) return 'Measured on this site: too few members and matches for a figure yet.';
  const { percent, low, high } = uplift;
  const rates = `${formatShare(premium.rate)} against ${formatShare(free.rate)} for free members`;
  return `Measured on this site: ${Math.round(percent)}%, likely between ${Math.round(low)}% and ${Math.round(high)}% (${rates}).`;
}

/** What the site's own members show, beside what it tells them. */
export function MeasuredClaim({ claimed }: { claimed: unknown }): ReactNode {
  const answer = useAnswer('GET /api/admin/sites/{site}/match-rates', { params: onSite() });
  const claim = parseFloat(String(claimed).replace(',', '.'));
  return (
    <Loaded answer={answer}>
      {(rates) => (
        <Measure>
          {measured(rates)}{' '}
          {claim > Math.round(rates.uplift?.percent ?? 0) && <b>That does not back your figure.</b>}
        </Measure>
      )}
    </Loaded>
  );
}
