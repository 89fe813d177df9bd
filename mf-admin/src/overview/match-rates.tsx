import type { MatchGroup, MatchRates as Rates } from '@kindling/shared/contract';
import { useAnswer } from '@kindling/shared/http';
import { formatCount, formatShare, Grid, Loaded, onSite, Panel, type Column } from '@kindling/shared/office';
import { Muted, Notice } from '@kindling/shared/ui';
import type { ReactNode } from 'react';

const COLUMNS: Column<MatchGroup & { name: string }>[] = [
  { title: 'Group', cell: ({ name }) => name },
  { title: 'Match rate', kind: 'number', cell: ({ rate }) => <strong>{formatShare(rate)}</strong> },
  { title: 'Members', kind: 'number', cell: ({ members }) => formatCount(members) },
  { title: 'First likes', kind: 'number', cell: ({ likes }) => formatCount(likes) },
  { title: 'Returned', kind: 'number', cell: ({ matches }) => formatCount(matches) },
];

function signed(percent: number): string {
  return `${percent < 0 ? '−' : '+'}${Math.abs(percent)}%`;
}

function finding({ uplift, minimum }: Rates): string {
  if (!uplift) {
    return `Too little data for a figure. Each group needs ${minimum.members} members, ${minimum.likes} likes and ${minimum.matches} returned.`;
  }
  const { percent, low, high } = uplift;
  const measured = `Premium's match rate is ${Math.abs(percent)}% ${percent < 0 ? 'lower' : 'higher'} than free's`;
  const chance = low <= 0 && high >= 0 ? ' That may be chance.' : '';
  return `${measured} (95% range: ${signed(low)} to ${signed(high)}).${chance}`;
}

function Claim({ claim, uplift }: Rates): ReactNode {
  if (claim === null) return null;
  const told = `The site tells members "${claim}% higher match chance"`;
  if (!uplift) return <Notice>{told}, which cannot be checked yet.</Notice>;
  if (claim > uplift.percent) return <Notice>{told}, which is more than is measured.</Notice>;
  return <p>{told}, which is no more than is measured.</p>;
}

export function MatchRates(): ReactNode {
  return (
    <Panel title="Match rate of premium and free members">
      <Loaded answer={useAnswer('GET /api/admin/sites/{site}/match-rates', { params: onSite() })}>
        {(rates) => (
          <>
            <p>{finding(rates)}</p>
            <Claim {...rates} />
            <Grid
              label="Match rates"
              columns={COLUMNS}
              rows={[
                { name: 'Premium', ...rates.premium },
                { name: 'Free', ...rates.free },
              ]}
              empty=""
            />
            <Muted $small>{rates.method}</Muted>
          </>
        )}
      </Loaded>
    </Panel>
  );
}
