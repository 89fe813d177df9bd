import type { FunnelSteps, FunnelSummary } from '@kindling/shared/contract';
import {
  Columns,
  DayChart,
  formatCount,
  formatMoney,
  formatShare,
  Grid,
  Panel,
} from '@kindling/shared/office';
import { color, fontSize, radius } from '@kindling/shared/theme';
import { SelectField } from '@kindling/shared/ui';
import { useState, type ReactNode } from 'react';
import { styled } from 'styled-components';
import { MONEY_COLUMNS } from './money-columns';

export const STEPS: Record<keyof FunnelSteps, string> = {
  visits: 'Visits',
  bounces: 'Bounces',
  clicks: 'Clicks',
  sign_ups: 'Sign-ups',
  confirmations: 'Confirmed',
  first_sales: 'First sales',
};

/** Each step, with the one of which it is a share. */
const SHARES: [step: keyof FunnelSteps, of?: keyof FunnelSteps][] = [
  ['visits'],
  ['bounces', 'visits'],
  ['clicks', 'visits'],
  ['sign_ups', 'visits'],
  ['confirmations', 'sign_ups'],
  ['first_sales', 'sign_ups'],
];

const Pair = styled(Columns)`
  align-items: stretch;
`;

const Step = styled.div`
  display: grid;
  grid-template-columns: 1fr auto;
  gap: 2px 8px;
  padding-block: 4px;
  font-size: ${fontSize.small};
  font-variant-numeric: tabular-nums;

  span {
    margin-right: 8px;
    color: ${color.muted};
  }

  dd:last-child {
    grid-column: 1 / -1;
  }

  svg {
    display: block;
    width: 100%;
    height: 10px;
    border-radius: ${radius.pill};
    background: ${color.sunken};
    fill: ${color.link};
  }
`;

function Steps({ steps }: { steps: FunnelSteps }): ReactNode {
  const most = Math.max(1, steps.visits, steps.sign_ups);
  return (
    <dl>
      {SHARES.map(([step, of]) => (
        <Step key={step}>
          <dt>{STEPS[step]}</dt>
          <dd>
            {of && steps[of] > 0 && (
              <span>
                {formatShare(steps[step] / steps[of])} of {STEPS[of].toLowerCase()}{' '}
              </span>
            )}
            <b>{formatCount(steps[step])}</b>
          </dd>
          <dd aria-hidden>
            <svg>
              <rect width={`${(100 * steps[step]) / most}%`} height="100%" />
            </svg>
          </dd>
        </Step>
      ))}
    </dl>
  );
}

function PerDay({ summary: { days, money } }: { summary: FunnelSummary }): ReactNode {
  const [chosen, setChosen] = useState('visits');
  const titles: Record<string, string> = {
    ...STEPS,
    ...Object.fromEntries(money.map(({ currency }) => [currency, `Net revenue in ${currency}`])),
  };
  const shown = chosen in titles ? chosen : 'visits';
  const step = shown in STEPS ? (shown as keyof FunnelSteps) : undefined;
  return (
    <Panel title="Per day">
      <SelectField label="Show" value={shown} onChange={({ target }) => setChosen(target.value)}>
        {Object.entries(titles).map(([value, title]) => (
          <option key={value} value={value}>
            {title}
          </option>
        ))}
      </SelectField>
      <DayChart
        label={`${titles[shown] ?? shown} per day`}
        days={days.map((one) => ({ day: one.day, value: step ? one[step] : (one.revenue[shown] ?? 0) }))}
        format={step ? formatCount : (amount) => formatMoney({ amount, currency: shown })}
      />
    </Panel>
  );
}

export function Totals({ summary }: { summary: FunnelSummary }): ReactNode {
  return (
    <>
      <Pair $min={360}>
        <Panel title="From visit to sale">
          <Steps steps={summary.steps} />
        </Panel>
        <PerDay summary={summary} />
      </Pair>
      <Panel
        title="Money"
        lead="Revenue includes VAT, less refunds and chargebacks. Return is revenue divided by spend in the same currency."
      >
        <Grid
          label="Money by currency"
          columns={[{ title: 'Currency', cell: (row) => row.currency }, ...MONEY_COLUMNS]}
          rows={summary.money}
          empty="No revenue and no spend in this period."
        />
      </Panel>
    </>
  );
}
