import { session } from '@kindling/shared/session';
import { contentWidth } from '@kindling/shared/theme';
import { observer } from 'mobx-react-lite';
import type { ReactNode } from 'react';
import { styled } from 'styled-components';
import { LanguageMenu } from './languages';
import { Logo } from './logo';
import { LoginLink } from './visitor-links';

const Bar = styled.header`
  ${contentWidth}
  display: flex;
  flex: none;
  align-items: center;
  gap: clamp(4px, 1.2vw, 16px);
  height: var(--logo-bar);

  > :first-child {
    margin-right: auto;
  }
`;

/** The top of a lander. Its height is `--logo-bar`. */
export const LogoBar = observer(function LogoBar({ className }: { className?: string }): ReactNode {
  return (
    <Bar className={className}>
      <Logo onPlum />
      <LanguageMenu />
      {!session.user.current && <LoginLink />}
    </Bar>
  );
});
