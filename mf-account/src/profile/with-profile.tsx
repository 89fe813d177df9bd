import type { OwnProfile } from '@kindling/shared/contract';
import { radius, size } from '@kindling/shared/theme';
import { ErrorState, Loading, Skeleton } from '@kindling/shared/ui';
import { observer } from 'mobx-react-lite';
import { useEffect, type ReactNode } from 'react';
import { styled } from 'styled-components';
import { ownProfile } from './profile-store';

const Placeholder = styled(Skeleton)`
  height: calc(2 * ${size.control});
  border-radius: ${radius.field};
`;

export const WithProfile = observer(function WithProfile({
  children,
}: {
  children: (saved: OwnProfile) => ReactNode;
}): ReactNode {
  const store = ownProfile();
  useEffect(() => store.load(), [store]);

  if (store.saved) return children(store.saved);
  if (store.error) return <ErrorState error={store.error} onRetry={() => store.load()} />;
  return (
    <Loading>
      <Placeholder />
    </Loading>
  );
});
