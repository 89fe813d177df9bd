import type { User } from '@kindling/shared/contract';
import { navigationAt } from '@kindling/shared/frame';
import { api } from '@kindling/shared/http';
import { useT } from '@kindling/shared/i18n';
import { Avatar } from '@kindling/shared/profiles';
import { pathTo } from '@kindling/shared/router';
import { session } from '@kindling/shared/session';
import { Icon, Menu } from '@kindling/shared/ui';
import { ChevronDown, LogOut } from 'lucide';
import type { ReactNode } from 'react';
import { ItemLink } from './item-link';

/** Loading the home page anew leaves nothing of the member in this tab's memory. */
function logOut(): void {
  api('GET /api/logout.php').then(
    () => location.assign(pathTo('index')),
    (error: unknown) => session.toasts.error(error),
  );
}

export function AccountMenu({ user, wide }: { user: User; wide: boolean }): ReactNode {
  const t = useT();
  const face = (
    <>
      <Avatar photo={user.profile.main_image} eager $size={wide ? 44 : 36} />
      {wide && <Icon icon={ChevronDown} size={16} />}
    </>
  );
  return (
    <Menu label={t('shell.account')} face={face}>
      {navigationAt('account').map((item) => (
        <ItemLink key={item.route} item={item} />
      ))}
      <button type="button" onClick={logOut}>
        <Icon icon={LogOut} />
        {t('shell.logout')}
      </button>
    </Menu>
  );
}
