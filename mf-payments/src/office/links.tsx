import { mayOpen } from '@kindling/shared/office';
import { pathTo } from '@kindling/shared/router';
import { TextLink } from '@kindling/shared/ui';
import type { ReactNode } from 'react';

export function MemberLink({ id, name }: { id: number; name?: string }): ReactNode {
  const words = name || `#${id}`;
  return mayOpen('admin-member') ? <TextLink to={pathTo('admin-member', { id })}>{words}</TextLink> : words;
}

/** The start of an id is enough to tell orders apart, and to search by. */
export function shortId(id: string): string {
  return id.slice(0, 8);
}

export function OrderLink({ id }: { id: string }): ReactNode {
  return <TextLink to={pathTo('admin-payments-order', { id })}>{shortId(id)}</TextLink>;
}
