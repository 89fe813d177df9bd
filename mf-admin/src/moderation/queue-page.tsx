import type { CaseRow } from '@kindling/shared/contract';
import { FilterField, formatCount, Loaded, onSite, Row, useTable } from '@kindling/shared/office';
import { from } from '@kindling/shared/theme';
import { Button, EmptyState, Muted, Stack, TextLink } from '@kindling/shared/ui';
import { ShieldCheck } from 'lucide';
import { useEffect, useState, type ReactNode } from 'react';
import { styled } from 'styled-components';
import { CaseView } from './case-view';
import { ModerationFrame } from './moderation-frame';
import { QueueList } from './queue-list';
import { Key, useKeys } from './use-keys';
import { CASE_KINDS, titleOf } from './words';

const REFRESH_MS = 30_000;
const SHOWN = 100;

const Desk = styled.div`
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  align-items: start;
  gap: 16px;

  ${from.lg} {
    grid-template-columns: 290px minmax(0, 1fr);
  }
`;

interface WorkProps {
  rows: CaseRow[];
  first: CaseRow;
  head: ReactNode;
  onDecided: (row: CaseRow) => void;
}

/** The open case stays open while the list changes around it, so a key never decides one that was not seen. */
function Work({ rows, first, head, onDecided }: WorkProps): ReactNode {
  const [picked, pick] = useState(first);
  const index = rows.findIndex((row) => titleOf(row) === titleOf(picked));
  const current = rows[index] ?? picked;
  const [previous, next] = [rows[index - 1], rows[index + 1]];
  useKeys({ j: () => next && pick(next), k: () => previous && pick(previous) });

  function moveOn(): void {
    const others = rows.filter((row) => row !== current);
    pick(others.find(({ urgent }) => urgent) ?? next ?? others[0] ?? current);
    onDecided(current);
  }
  return (
    <Desk>
      <Stack $gap={8}>
        {head}
        <QueueList rows={rows} current={current} onPick={pick} />
        <Row>
          <Button
            compact
            variant="quiet"
            aria-keyshortcuts="k"
            disabled={!previous}
            onClick={() => previous && pick(previous)}
          >
            Previous <Key letter="k" />
          </Button>
          <Button
            compact
            variant="quiet"
            aria-keyshortcuts="j"
            disabled={!next}
            onClick={() => next && pick(next)}
          >
            Next <Key letter="j" />
          </Button>
        </Row>
      </Stack>
      <CaseView key={titleOf(current)} row={current} onDecided={moveOn} />
    </Desk>
  );
}

export default function QueuePage(): ReactNode {
  const table = useTable('GET /api/admin/sites/{site}/cases', {
    params: onSite(),
    query: { per_page: SHOWN },
  });
  const { reload, filters, data, csvAddress } = table;
  // What was decided here leaves the list at once, without waiting for the next answer.
  const [decided, setDecided] = useState<CaseRow[]>([]);
  useEffect(() => {
    const timer = setInterval(() => document.querySelector('dialog[open]') ?? reload(), REFRESH_MS);
    return () => clearInterval(timer);
  }, [reload]);

  const rows = data?.rows.filter((row) => !decided.includes(row)) ?? [];
  const [first] = rows;
  const filter = (
    <FilterField name="kind" label="Kind" options={{ '': 'Everything', ...CASE_KINDS }} filters={filters} />
  );
  const head = (total: number): ReactNode => (
    <>
      {filter}
      <Muted $small role="status">
        {formatCount(total)} waiting{total > SHOWN && `, the first ${SHOWN} shown`} ·{' '}
        <TextLink reloadDocument download to={csvAddress}>
          Export to CSV
        </TextLink>
      </Muted>
    </>
  );

  function finish(row: CaseRow): void {
    setDecided([...decided, row]);
    reload();
  }
  return (
    <ModerationFrame>
      <Loaded answer={table}>
        {({ total }) =>
          first ? (
            <Work rows={rows} first={first} head={head(total)} onDecided={finish} />
          ) : (
            <Desk>
              {filter}
              <EmptyState
                icon={ShieldCheck}
                title="Nothing is waiting"
                text="New cases appear here by themselves."
              />
            </Desk>
          )
        }
      </Loaded>
    </ModerationFrame>
  );
}
