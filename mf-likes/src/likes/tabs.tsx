import { useT } from '@kindling/shared/i18n';
import { Link, pathTo } from '@kindling/shared/router';
import { session } from '@kindling/shared/session';
import { color, from, pressable, radius, size } from '@kindling/shared/theme';
import { CountBadge } from '@kindling/shared/ui';
import { observer } from 'mobx-react-lite';
import type { ReactNode } from 'react';
import { styled } from 'styled-components';
import { LIST_TYPES, type ListType } from './list-types';

const Bar = styled.nav`
  display: flex;
  padding: 4px;
  border-radius: ${radius.pill};
  background: ${color.sunken};

  ${from.md} {
    width: 460px;
  }
`;

const Tab = styled(Link)`
  ${pressable}
  display: flex;
  flex: 1;
  align-items: center;
  justify-content: center;
  gap: 6px;
  min-height: ${size.target};
  padding: 0 8px;
  border-radius: ${radius.pill};
  color: ${color.muted};
  font-weight: 700;
  text-decoration: none;

  &[aria-current] {
    background: ${color.text};
    color: ${color.page};
  }
`;

export const Tabs = observer(function Tabs({ current }: { current?: ListType }): ReactNode {
  const t = useT();
  const count = session.likes.unseen;
  return (
    <Bar aria-label={t('likes.tabs')}>
      {LIST_TYPES.map((type) => (
        <Tab
          key={type}
          to={pathTo('likes-type', { type })}
          aria-current={type === current ? 'page' : undefined}
        >
          {t(`likes.tab.${type}`)}{' '}
          {type === 'received' && count > 0 && (
            <CountBadge count={count} label={t('likes.new_count', { count })} />
          )}
        </Tab>
      ))}
    </Bar>
  );
});
