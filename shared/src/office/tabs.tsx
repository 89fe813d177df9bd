import { Link, useLocation } from '@kindling/shared/router';
import { color, fontSize, radius, size } from '@kindling/shared/theme';
import type { ReactNode } from 'react';
import { styled } from 'styled-components';

const Strip = styled.nav`
  display: flex;
  flex-wrap: wrap;
  gap: 6px;

  a {
    display: grid;
    place-items: center;
    min-height: ${size.target};
    padding: 0 16px;
    border-radius: ${radius.pill};
    background: ${color.sunken};
    font-size: ${fontSize.small};
    font-weight: 700;
    text-decoration: none;
  }

  a[aria-current] {
    background: ${color.text};
    color: ${color.page};
  }
`;

interface TabsProps {
  label: string;
  /** Each is a page of its own. The first is marked where the address is none of theirs. */
  tabs: readonly { to: string; label: string }[];
}

export function Tabs({ label, tabs }: TabsProps): ReactNode {
  const { pathname } = useLocation();
  const current = tabs.find(({ to }) => to === pathname) ?? tabs[0];
  return (
    <Strip aria-label={label}>
      {tabs.map((tab) => (
        <Link key={tab.to} to={tab.to} aria-current={tab === current ? 'page' : undefined}>
          {tab.label}
        </Link>
      ))}
    </Strip>
  );
}
