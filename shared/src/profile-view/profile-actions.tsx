import type { Profile } from '@kindling/shared/contract';
import { SignUpLink } from '@kindling/shared/frame';
import { useT } from '@kindling/shared/i18n';
import { LikeButton } from '@kindling/shared/profiles';
import { pathTo } from '@kindling/shared/router';
import { session } from '@kindling/shared/session';
import { ActionBar, ButtonLink, Icon } from '@kindling/shared/ui';
import { MessageCircle } from 'lucide';
import { observer } from 'mobx-react-lite';
import type { ReactNode } from 'react';
import { styled } from 'styled-components';

const Bar = styled(ActionBar)`
  > a {
    flex: 1;
  }
`;

export const ProfileActions = observer(function ProfileActions({ profile }: { profile: Profile }): ReactNode {
  const t = useT();
  if (profile.id === session.user.id) {
    return (
      <Bar>
        <ButtonLink variant="secondary" to={pathTo('profile')}>
          {t('shared.view.edit')}
        </ButtonLink>
      </Bar>
    );
  }

  const message = (
    <>
      <Icon icon={MessageCircle} size={20} />
      {t('shared.view.message')}
    </>
  );
  return (
    <Bar>
      <LikeButton large profile={profile} />
      {session.user.current ? (
        <ButtonLink to={pathTo('members-id-chat', { id: profile.id })}>{message}</ButtonLink>
      ) : (
        <SignUpLink>{message}</SignUpLink>
      )}
    </Bar>
  );
});
