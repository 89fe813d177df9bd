import { openSignUp } from '@kindling/shared/frame';
import { Navigate, pathTo } from '@kindling/shared/router';
import { session } from '@kindling/shared/session';
import { color, from, radius, shadow } from '@kindling/shared/theme';
import { Page, useMedia } from '@kindling/shared/ui';
import { observer } from 'mobx-react-lite';
import { useEffect, useState, type ReactNode } from 'react';
import { styled } from 'styled-components';
import { SignupFlow } from './signup-flow';

const Sheet = styled.div`
  ${from.sm} {
    padding: 28px;
    border-radius: ${radius.sheet};
    background: ${color.surface};
    box-shadow: ${shadow.card};
  }
`;

export const SignupPage = observer(function SignupPage(): ReactNode {
  const [arrivedAsMember] = useState(session.user.current !== null);
  const isPhone = !useMedia(from.sm);
  // On a phone the reminder to confirm the address is a modal: the last step of the sign-up modal.
  const endsInModal = isPhone && !arrivedAsMember && session.user.current !== null;
  useEffect(() => {
    if (endsInModal) openSignUp();
  }, [endsInModal]);

  if (arrivedAsMember || endsInModal) return <Navigate replace to={pathTo('members')} />;
  return (
    <Page $narrow>
      <Sheet>
        <SignupFlow asPage />
      </Sheet>
    </Page>
  );
});
