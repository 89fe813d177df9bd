import { navigationAt } from '@kindling/shared/frame';
import { useT } from '@kindling/shared/i18n';
import { color, fontSize, layer, pressable, radius, shadow, size, truncated } from '@kindling/shared/theme';
import { observer } from 'mobx-react-lite';
import type { ReactNode } from 'react';
import { styled } from 'styled-components';
import { ItemLink } from './item-link';

const Bar = styled.nav`
  --focus: ${color.primary};
  position: fixed;
  inset: auto 12px max(12px, env(safe-area-inset-bottom));
  z-index: ${layer.bar};
  display: grid;
  grid-auto-columns: minmax(max-content, 1fr);
  grid-auto-flow: column;
  height: ${size.dock};
  padding: 6px;
  border-radius: ${radius.pill};
  background: ${color.dock};
  box-shadow: ${shadow.floating};
`;

const Item = styled(ItemLink)`
  ${pressable}
  position: relative;
  display: grid;
  place-content: center;
  justify-items: center;
  gap: 2px;
  padding-inline: clamp(0px, 10vw - 30px, 6px);
  border-radius: ${radius.pill};
  color: ${color.onPlumMuted};
  font-size: ${fontSize.caption};
  font-weight: 700;
  text-decoration: none;

  &[aria-current] {
    background: ${color.primary};
    color: ${color.ink};
  }

  .label {
    ${truncated}
    max-width: 100%;
  }

  .badge {
    position: absolute;
    top: 2px;
    left: calc(50% + 6px);
    box-shadow: 0 0 0 2px ${color.dock};
  }
`;

/** The main navigation on a phone, under the thumb. */
export const Dock = observer(function Dock(): ReactNode {
  const t = useT();
  return (
    <Bar aria-label={t('shell.navigation')}>
      {navigationAt('main').map((item) => (
        <Item key={item.route} item={item} short />
      ))}
    </Bar>
  );
});
