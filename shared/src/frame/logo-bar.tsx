import { session } from '@kindling/shared/session';
import { contentWidth } from '@kindling/shared/theme';
import { observer } from 'mobx-react-lite';
import type { ReactNode } from 'react';
import { styled } from 'styled-components';
import { Logo } from './logo';
import { LoginLink } from './visitor-links';

const Bar = styled.header`
  ${contentWidth}
  display: flex;
  flex: none;
  align-items: center;
  justify-content: space-between;
  gap: 12px;
  height: var(--logo-bar);
`;

/** The top of a lander. Its height is `--logo-bar`. */
export const LogoBar = observer(function LogoBar({ className }: { className?: string }): ReactNode {
  return (
    <Bar className={className}>
      <Logo />
      {!session.user.current && <LoginLink />}
    </Bar>
  );
});
