import { mayOpen } from '@kindling/shared/office';
import { pathTo } from '@kindling/shared/router';
import { TextLink } from '@kindling/shared/ui';
import type { ReactNode } from 'react';

export function MemberLink({ id, name }: { id: number | null; name: string | null }): ReactNode {
  if (id === null) return 'Not traced';
  const label = name || 'Erased member';
  return mayOpen('admin-member') ? <TextLink to={pathTo('admin-member', { id })}>{label}</TextLink> : label;
}
