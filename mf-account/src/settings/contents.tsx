import { useT } from '@kindling/shared/i18n';
import { color, fontSize, from, media, radius, size } from '@kindling/shared/theme';
import { Icon } from '@kindling/shared/ui';
import { Ban, EyeOff, FolderDown, KeyRound, MapPin, MonitorSmartphone } from 'lucide';
import type { ReactNode } from 'react';
import { styled } from 'styled-components';

const SECTIONS = [
  { id: 'account', icon: KeyRound, title: 'account.settings.account' },
  { id: 'privacy', icon: EyeOff, title: 'account.settings.privacy' },
  { id: 'profile', icon: MapPin, title: 'account.settings.profile' },
  { id: 'blocked', icon: Ban, title: 'account.blocked.title' },
  { id: 'logins', icon: MonitorSmartphone, title: 'account.logins.title' },
  { id: 'leaving', icon: FolderDown, title: 'account.leaving.section' },
] as const;

const Links = styled.nav`
  display: flex;
  gap: 8px;
  margin: -6px -${size.gutter};
  padding: 6px ${size.gutter};
  overflow-x: auto;
  scrollbar-width: none;

  a {
    display: flex;
    flex: none;
    align-items: center;
    gap: 8px;
    min-height: ${size.target};
    padding: 4px 16px;
    border-radius: ${radius.pill};
    background: ${color.sunken};
    font-size: ${fontSize.small};
    font-weight: 700;
    text-decoration: none;
  }

  ${from.md} {
    position: sticky;
    top: 92px;
    flex-direction: column;
    gap: 2px;
    margin: 0;
    padding: 0;
    overflow: visible;

    a {
      gap: 12px;
      background: none;
      font-size: ${fontSize.body};
    }
  }

  ${media.hover} {
    a:hover {
      background: ${color.line};
    }
  }
`;

/** Leads to each section: a row that scrolls on a phone, and otherwise a column that stays in view. */
export function Contents(): ReactNode {
  const t = useT();
  return (
    <Links aria-label={t('account.settings.title')}>
      {SECTIONS.map(({ id, icon, title }) => (
        <a key={id} href={`#${id}`}>
          <Icon icon={icon} size={20} />
          {t(title)}
        </a>
      ))}
    </Links>
  );
}
