import { openSignUp } from '@kindling/shared/frame';
import { Navigate, pathTo } from '@kindling/shared/router';
import { session } from '@kindling/shared/session';
import { color, from, radius, shadow } from '@kindling/shared/theme';
import { Page, useMedia } from '@kindling/shared/ui';
import { observer } from 'mobx-react-lite';
import { useEffect, useState, type ReactNode } from 'react';
import { styled } from 'styled-components';
import { SignupFlow } from './signup-flow';
import { SignupStore, type Arrival } from './signup-store';

const Sheet = styled.div`
  ${from.sm} {
    padding: 28px;
    border-radius: ${radius.sheet};
    background: ${color.surface};
    box-shadow: ${shadow.card};
  }
`;

export const FlowPage = observer(function FlowPage(arrival: Arrival): ReactNode {
  const [store] = useState(() => new SignupStore(arrival));
  const isPhone = !useMedia(from.sm);
  const user = session.user.current;
  const isOtherMember = user !== null && store.member !== user.profile.id;
  // On a phone the reminder to confirm the address is a modal: the last step of the sign-up modal.
  const endsInModal = isPhone && !isOtherMember && store.step === 'complete' && user?.status !== 'active';
  useEffect(() => {
    if (endsInModal) openSignUp();
  }, [endsInModal]);

  if (isOtherMember || endsInModal) return <Navigate replace to={pathTo('members')} />;
  // The partner's link is used up, so a reload must find the next steps at their own address.
  if (user && store.lead) return <Navigate replace to={pathTo('signup')} />;
  return (
    <Page $narrow>
      <Sheet>
        <SignupFlow store={store} asPage />
      </Sheet>
    </Page>
  );
});
