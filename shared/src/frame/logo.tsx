import { Link, pathTo } from '@kindling/shared/router';
import { session } from '@kindling/shared/session';
import { color, size, truncated } from '@kindling/shared/theme';
import { Icon } from '@kindling/shared/ui';
import { FlameKindling } from 'lucide';
import type { ReactNode } from 'react';
import { styled } from 'styled-components';

const Home = styled(Link)`
  display: flex;
  align-items: center;
  gap: 8px;
  min-width: 32px;
  min-height: ${size.target};
  text-decoration: none;
`;

const Mark = styled.span`
  display: grid;
  flex: none;
  place-items: center;
  width: 32px;
  height: 32px;
  border-radius: 50% 50% 50% 7px;
  background: ${color.primary};
  color: ${color.ink};
`;

const Wordmark = styled.span`
  ${truncated}
  font-size: 1.375rem;
  font-weight: 800;
  letter-spacing: -0.03em;
  text-transform: lowercase;
`;

export function Logo({ className }: { className?: string }): ReactNode {
  return (
    <Home to={pathTo('index')} className={className}>
      <Mark>
        <Icon icon={FlameKindling} size={20} />
      </Mark>
      <Wordmark>{session.site.settings.name}</Wordmark>
    </Home>
  );
}
