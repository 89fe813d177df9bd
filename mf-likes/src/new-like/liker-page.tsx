import type { PageProps } from '@kindling/shared/remote';
import { Navigate, pathTo, useLocation } from '@kindling/shared/router';
import type { ReactNode } from 'react';

/** Where a like leads: to the profile of the member who gave it. */
export function LikerPage({ params }: PageProps): ReactNode {
  const { search } = useLocation();
  return <Navigate replace to={pathTo('members-id', { id: params.id }) + search} />;
}
