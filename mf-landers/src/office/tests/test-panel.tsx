import type { SplitTest, TestGoal, VariantResult } from '@kindling/shared/contract';
import { api } from '@kindling/shared/http';
import {
  ConfirmButton,
  formatCount,
  formatMoment,
  formatShare,
  Grid,
  onSite,
  Panel,
  Row,
  type Column,
} from '@kindling/shared/office';
import { Muted, Notice, Tag } from '@kindling/shared/ui';
import type { ReactNode } from 'react';
import { GOALS, letterOf, shareOf } from './goals';
import { Interval } from './interval';

const COUNT_COLUMNS = Object.entries({ visitors: 'Visitors', ...GOALS }).map(
  ([field, title]): Column<VariantResult> => ({
    title,
    kind: 'number',
    cell: (variant) => formatCount(variant[field as TestGoal | 'visitors']),
  }),
);

export function TestPanel({ test, onChange }: { test: SplitTest; onChange: () => void }): ReactNode {
  const { id, address, variants, winner, kept } = test;
  const running = test.status === 'running';
  const top = Math.max(...variants.map(({ rate }) => rate?.high ?? 0));
  const letter = (variant: VariantResult): string => letterOf(variants.indexOf(variant));
  const end = (keep: number | null): Promise<void> =>
    api('POST /api/admin/sites/{site}/split-tests/{id}/end', { params: onSite({ id }), body: { keep } }).then(
      onChange,
    );

  const columns: Column<VariantResult>[] = [
    {
      title: 'Variant',
      kind: 'unbroken',
      cell: (variant) => (
        <Row>
          <span>
            <b>{letter(variant)}</b> {variant.address.replace('/landers/', '')}
          </span>
          {variant.lander === winner && <Tag $tone="premium">Winner</Tag>}
          {variant.lander === kept && <Tag $tone="new">Kept</Tag>}
          {!variant.live && <Tag $tone="warning">Offline</Tag>}
        </Row>
      ),
    },
    {
      title: `${GOALS[test.goal]} per visitor (95% interval)`,
      kind: 'unbroken',
      cell: ({ rate }) => <Interval rate={rate} top={top} />,
    },
    { title: 'Share', kind: 'number', cell: ({ weight }) => formatShare(shareOf(weight, variants)) },
    ...COUNT_COLUMNS,
    {
      title: 'Action',
      kind: 'number',
      cell: (variant) =>
        variant.live &&
        variant.lander !== kept && (
          <ConfirmButton
            label={`Keep ${letter(variant)}`}
            variant={variant.lander === winner ? 'primary' : 'quiet'}
            question={`Keep variant ${letter(variant)}?`}
            onConfirm={() => end(variant.lander)}
          >
            {running && 'The test ends. '}Everyone who opens {address} gets {variant.address}.
            {variant.lander !== winner && ' The figures do not show that it is the best.'}
          </ConfirmButton>
        ),
    },
  ];

  const period = test.ended_at
    ? `from ${formatMoment(test.started_at)} to ${formatMoment(test.ended_at)}`
    : `since ${formatMoment(test.started_at)}`;
  return (
    <Panel
      title={test.name}
      lead={`At ${address}, ${period}.`}
      actions={
        <>
          <Tag $tone={running ? 'new' : 'quiet'}>{running ? 'Running' : 'Ended'}</Tag>
          {(running || (kept !== null && kept !== variants[0]?.lander)) && (
            <ConfirmButton
              label={running ? 'Stop test' : 'Show the original'}
              question={running ? 'Stop this test?' : 'Show the original again?'}
              onConfirm={() => end(null)}
            >
              Everyone who opens {address} gets the original. The results stay.
            </ConfirmButton>
          )}
        </>
      }
    >
      <Notice>{test.verdict}</Notice>
      <Grid label={`Results of ${test.name}`} columns={columns} rows={variants} empty="No variants." />
      {running && variants.some(({ live }) => !live) && (
        <Muted $small>
          A variant that is offline gets no visitors, so its figures fall behind. Publish it, or stop the
          test.
        </Muted>
      )}
    </Panel>
  );
}
