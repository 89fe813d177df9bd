import { ProfileView } from '@kindling/shared/profile-view';
import type { PageProps } from '@kindling/shared/remote';
import { contentWidth, from } from '@kindling/shared/theme';
import type { ReactNode } from 'react';
import { styled } from 'styled-components';
import { Tabs } from './tabs';

const Above = styled.div`
  ${contentWidth}
  padding-block: 4px 12px;

  ${from.md} {
    padding-block: 32px 0;
  }
`;

/** A member's profile, with the lists of likes one press away. */
export function LikerPage({ params }: PageProps): ReactNode {
  return (
    <>
      <Above>
        <Tabs />
      </Above>
      <ProfileView id={Number(params.id)} />
    </>
  );
}
