import { ProfileView } from '@kindling/shared/profile-view';
import type { PageProps } from '@kindling/shared/remote';
import type { ReactNode } from 'react';
import { Interests } from './interests';

export function ProfilePage({ params }: PageProps): ReactNode {
  return <ProfileView id={Number(params.id)} Interests={Interests} />;
}
