import { Navigate, pathTo } from '@kindling/shared/router';
import { session } from '@kindling/shared/session';
import { color, from, radius, shadow } from '@kindling/shared/theme';
import { Page } from '@kindling/shared/ui';
import { useState, type ReactNode } from 'react';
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

export function SignupPage(): ReactNode {
  const [arrivedAsMember] = useState(session.user.current !== null);
  if (arrivedAsMember) return <Navigate replace to={pathTo('members')} />;
  return (
    <Page $narrow>
      <Sheet>
        <SignupFlow asPage />
      </Sheet>
    </Page>
  );
}
