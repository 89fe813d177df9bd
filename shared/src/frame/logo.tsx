import { Link, pathTo } from '@kindling/shared/router';
import { session } from '@kindling/shared/session';
import { color, size } from '@kindling/shared/theme';
import { Icon } from '@kindling/shared/ui';
import { FlameKindling } from 'lucide';
import type { ReactNode } from 'react';
import { styled } from 'styled-components';
import { LogoPicture } from './logo-picture';

/** Where the bar has no room for the wordmark, it wraps out of sight. */
const Home = styled(Link)`
  display: flex;
  flex-wrap: wrap;
  align-items: center;
  gap: 0 8px;
  min-width: ${size.target};
  height: ${size.target};
  overflow: hidden;
  text-decoration: none;
`;

const Mark = styled.span`
  display: grid;
  flex: none;
  place-items: center;
  width: 32px;
  height: 32px;
  margin-block: 6px;
  border-radius: 50% 50% 50% 7px;
  background: ${color.primary};
  color: ${color.ink};
`;

const Wordmark = styled.span`
  white-space: nowrap;
  font-size: 1.375rem;
  font-weight: 800;
  letter-spacing: -0.03em;
  text-transform: lowercase;
`;

export function Logo({ className, onPlum }: { className?: string; onPlum?: boolean }): ReactNode {
  const { name, logo } = session.site.settings;
  return (
    <Home to={pathTo('index')} className={className}>
      {logo ? (
        <LogoPicture logo={logo} name={name} onPlum={onPlum} />
      ) : (
        <Mark>
          <Icon icon={FlameKindling} size={20} />
        </Mark>
      )}
      {!logo?.has_name && <Wordmark>{name}</Wordmark>}
    </Home>
  );
}
