import type { AnswerOf } from '@kindling/shared/contract';
import { Columns, DayChart, Figures, formatCount, Panel } from '@kindling/shared/office';
import type { ReactNode } from 'react';

const CHARTS = [
  { field: 'sign_ups', title: 'Sign-ups', lead: 'New accounts, confirmed or not.' },
  { field: 'active_members', title: 'Active members', lead: 'Those who used the site that day.' },
  { field: 'matches', title: 'Matches', lead: 'Between two real members.' },
  { field: 'messages', title: 'Messages', lead: 'Sent by members, GIFs and gifts included.' },
] as const;

export function Activity({
  rows,
  active_members,
}: AnswerOf<'GET /api/admin/sites/{site}/daily-activity'>): ReactNode {
  const totals = CHARTS.map(({ field, title }) => {
    // A member who comes on two days is one member.
    const total =
      field === 'active_members' ? active_members : rows.reduce((sum, row) => sum + row[field], 0);
    return [title, formatCount(total)] as const;
  });
  return (
    <>
      <Figures of={Object.fromEntries(totals)} />
      <Columns $min={440}>
        {CHARTS.map(({ field, title, lead }) => (
          <Panel key={field} title={title} lead={lead}>
            <DayChart label={title} days={rows.map((row) => ({ day: row.day, value: row[field] }))} />
          </Panel>
        ))}
      </Columns>
    </>
  );
}
