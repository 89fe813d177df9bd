import type { CaseRow } from '@kindling/shared/contract';
import { formatMoment } from '@kindling/shared/office';
import { color, fontSize, from, radius } from '@kindling/shared/theme';
import { Tag } from '@kindling/shared/ui';
import { useLayoutEffect, useRef, type ReactNode } from 'react';
import { styled } from 'styled-components';
import { CASE_KINDS, REASONS, titleOf } from './words';

const List = styled.ol`
  position: relative;
  max-height: 220px;
  margin: 0;
  padding: 0;
  overflow-y: auto;
  border: 1px solid ${color.line};
  border-radius: ${radius.banner};
  background: ${color.surface};
  list-style: none;

  ${from.lg} {
    max-height: calc(100dvh - 290px);
  }

  li + li {
    border-top: 1px solid ${color.line};
  }

  button {
    display: grid;
    grid-template-columns: minmax(0, 1fr) auto;
    align-items: center;
    gap: 2px 8px;
    width: 100%;
    padding: 10px 14px;
    outline-offset: -3px;
    overflow-wrap: anywhere;
    text-align: left;
  }

  button[aria-current='true'] {
    background: ${color.goldSoft};
    box-shadow: inset 4px 0 ${color.text};
  }

  small {
    grid-column: 1 / -1;
    color: ${color.muted};
    font-size: ${fontSize.caption};
  }
`;

interface QueueListProps {
  rows: CaseRow[];
  current: CaseRow;
  onPick: (row: CaseRow) => void;
}

export function QueueList({ rows, current, onPick }: QueueListProps): ReactNode {
  const list = useRef<HTMLOListElement>(null);
  // A refresh renews the rows, and must leave the list where the moderator scrolled it.
  const opened = titleOf(current);
  // Only the list scrolls, so that the case beside it stays where it is.
  useLayoutEffect(() => {
    const row = list.current?.querySelector<HTMLElement>('[aria-current="true"]');
    if (list.current && row) list.current.scrollTop = row.offsetTop - list.current.clientHeight / 3;
  }, [opened]);

  return (
    <List ref={list} aria-label="Queue">
      {rows.map((row) => (
        <li key={titleOf(row)}>
          <button type="button" aria-current={row === current} onClick={() => onPick(row)}>
            <strong>{row.member === null ? 'Not traced' : row.member || 'Erased member'}</strong>
            <Tag $tone={row.urgent ? 'danger' : 'quiet'}>{row.urgent ? 'Urgent' : CASE_KINDS[row.kind]}</Tag>
            <small>
              {row.reason && `${REASONS[row.reason]} · `}
              {formatMoment(row.at)}
            </small>
          </button>
        </li>
      ))}
    </List>
  );
}
