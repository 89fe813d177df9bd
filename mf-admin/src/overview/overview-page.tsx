import {
  CsvLink,
  FilterBar,
  FilterField,
  Loaded,
  office,
  officeNavigation,
  OfficePage,
  onSite,
  useTable,
} from '@kindling/shared/office';
import { pathTo } from '@kindling/shared/router';
import { isPermitted, REVENUE_ROLES } from '@kindling/shared/rules';
import { ButtonLink, Icon } from '@kindling/shared/ui';
import type { ReactNode } from 'react';
import { Activity } from './activity';
import { MatchRates } from './match-rates';
import { Revenue } from './revenue';

const PERIODS = { 7: 'Last 7 days', 30: 'Last 30 days', 90: 'Last 90 days', 365: 'Last 365 days' };

/** An owner has too many pages for this, and the others come here on their way to one of a few. */
function Shortcuts(): ReactNode {
  return officeNavigation()
    .filter(({ route }) => route !== 'admin')
    .map(({ route, label, icon }) => (
      <ButtonLink key={route} compact variant="quiet" to={pathTo(route)}>
        {icon && <Icon icon={icon} size={18} />}
        {label}
      </ButtonLink>
    ));
}

export default function OverviewPage(): ReactNode {
  const { staff, site } = office();
  const table = useTable('GET /api/admin/sites/{site}/daily-activity', {
    params: onSite(),
    query: { days: '30' },
  });

  return (
    <OfficePage
      title="Overview"
      lead={`${site.name}, by day in ${site.time_zone.replaceAll('_', ' ')} time. Today is not over yet.`}
      actions={!staff.roles.includes('owner') && <Shortcuts />}
    >
      <FilterBar>
        <FilterField name="days" label="Period" options={PERIODS} filters={table.filters} />
        <CsvLink address={table.csvAddress} />
      </FilterBar>
      <Loaded answer={table}>{(answer) => <Activity {...answer} />}</Loaded>
      {isPermitted(staff, REVENUE_ROLES) && <Revenue />}
      <MatchRates />
    </OfficePage>
  );
}
