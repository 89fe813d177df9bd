import type { MemberStatus } from '@kindling/shared/contract';
import { mayOpen, office } from '@kindling/shared/office';
import { pathTo } from '@kindling/shared/router';
import { isPermitted, type Role } from '@kindling/shared/rules';
import { Tag, TextLink } from '@kindling/shared/ui';
import type { ComponentProps, ReactNode } from 'react';

export const STATUS_WORDS: Record<MemberStatus, string> = {
  active: 'Active',
  unconfirmed: 'Unconfirmed',
  hidden: 'Hidden',
  suspended: 'Suspended',
  banned: 'Banned',
  leaving: 'Being deleted',
  erased: 'Erased',
};

const TONES: Record<MemberStatus, ComponentProps<typeof Tag>['$tone']> = {
  active: 'new',
  unconfirmed: 'warning',
  hidden: 'danger',
  suspended: 'danger',
  banned: 'danger',
  leaving: 'warning',
  erased: 'quiet',
};

export function StatusTag({ status }: { status: MemberStatus }): ReactNode {
  return <Tag $tone={TONES[status]}>{STATUS_WORDS[status]}</Tag>;
}

/** Plain text for a role that may not open a member's page. */
export function MemberLink({ id, children = `#${id}` }: { id: number; children?: ReactNode }): ReactNode {
  if (!mayOpen('admin-member')) return children;
  return <TextLink to={pathTo('admin-member', { id })}>{children}</TextLink>;
}

export function holdsRole(...roles: Role[]): boolean {
  return isPermitted(office().staff, roles);
}
