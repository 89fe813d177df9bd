import { ProfileView } from '@kindling/shared/profile-view';
import type { PageProps } from '@kindling/shared/remote';
import type { ReactNode } from 'react';

export function ProfilePage({ params }: PageProps): ReactNode {
  return <ProfileView id={Number(params.id)} />;
}
