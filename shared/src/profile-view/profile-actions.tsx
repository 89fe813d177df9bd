import type { Profile } from '@kindling/shared/contract';
import { openSignUp, SignUpLink } from '@kindling/shared/frame';
import { useT } from '@kindling/shared/i18n';
import { LikeButton } from '@kindling/shared/profiles';
import { pathTo, useNavigate } from '@kindling/shared/router';
import { session } from '@kindling/shared/session';
import { ActionBar, ButtonLink, Icon, IconButton } from '@kindling/shared/ui';
import { Gift, MessageCircle } from 'lucide';
import { observer } from 'mobx-react-lite';
import type { ReactNode } from 'react';
import { styled } from 'styled-components';

const Bar = styled(ActionBar)`
  grid-area: actions;
  flex-wrap: nowrap;

  > a {
    flex: 1;
    padding-inline: 16px;
  }
`;

export const ProfileActions = observer(function ProfileActions({ profile }: { profile: Profile }): ReactNode {
  const t = useT();
  const navigate = useNavigate();
  if (profile.id === session.user.id) {
    return (
      <Bar>
        <ButtonLink to={pathTo('profile')}>{t('shared.view.edit')}</ButtonLink>
      </Bar>
    );
  }

  function chooseGift(): void {
    if (session.user.current) void navigate(pathTo('members-id-chat', { id: profile.id }, { pick: 'gift' }));
    else openSignUp();
  }

  const message = (
    <>
      <Icon icon={MessageCircle} size={20} />
      {t('shared.view.message')}
    </>
  );
  return (
    <Bar>
      <IconButton large variant="quiet" icon={Gift} label={t('shared.view.gift')} onClick={chooseGift} />
      <LikeButton large profile={profile} />
      {session.user.current ? (
        <ButtonLink to={pathTo('members-id-chat', { id: profile.id })}>{message}</ButtonLink>
      ) : (
        <SignUpLink>{message}</SignUpLink>
      )}
    </Bar>
  );
});
