import type { PostbackEntry, PostbackStatus } from '@kindling/shared/contract';
import { Facts, formatMoment, inWords } from '@kindling/shared/office';
import { Tag } from '@kindling/shared/ui';
import type { ReactNode } from 'react';

const TONES = { sending: 'quiet', retrying: 'warning', delivered: 'new', failed: 'danger' } as const;

export function StatusTag({ status }: { status: PostbackStatus }): ReactNode {
  return <Tag $tone={TONES[status]}>{inWords(status)}</Tag>;
}

export function Delivery({ postback }: { postback: PostbackEntry }): ReactNode {
  const { status, url, outcome, next_attempt_at: next } = postback;
  return (
    <Facts
      of={{
        Status: <StatusTag status={status} />,
        Address: url,
        Answer: outcome,
        'Next attempt': next && formatMoment(next),
      }}
    />
  );
}
