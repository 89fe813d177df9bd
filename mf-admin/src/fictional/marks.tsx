import type { AnswerObstacle, InboxRow } from '@kindling/shared/contract';
import { Row } from '@kindling/shared/office';
import { color } from '@kindling/shared/theme';
import { Icon, Tag } from '@kindling/shared/ui';
import { Drama } from 'lucide';
import type { ReactNode } from 'react';
import { styled } from 'styled-components';

const URGENT_MINUTES = 12 * 60;

const Label = styled(Tag)`
  background: ${color.fictionalGround};
  color: ${color.fictional};
`;

/** A fictional profile's name, which never goes without its label. */
export function Fictional({ children }: { children?: ReactNode }): ReactNode {
  return (
    <Row as="span">
      {children}
      <Label $tone="quiet">
        <Icon icon={Drama} size={15} />
        Fictional
      </Label>
    </Row>
  );
}

export const OBSTACLES: Record<AnswerObstacle, string> = {
  blocked: 'The member blocked this profile.',
  hides_fictional: 'The member hides fictional profiles.',
  chat_deleted: 'The member deleted this chat.',
  unconfirmed: 'The member has not confirmed their address yet.',
  member_hidden: 'The member is invisible, hidden, suspended or banned.',
  profile_hidden: 'The profile is retired, or hidden by a report.',
};

export function TimeLeft({ minutes_left: minutes, answered }: InboxRow): ReactNode {
  if (answered) return <Tag $tone="quiet">Answered</Tag>;
  if (minutes === null) return <Tag $tone="quiet">Credits returned</Tag>;
  const left = minutes < 60 ? `${minutes} min` : `${Math.floor(minutes / 60)} h`;
  return <Tag $tone={minutes < URGENT_MINUTES ? 'danger' : 'new'}>Refund in {left}</Tag>;
}
