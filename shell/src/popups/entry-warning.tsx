import type { RouteDeclaration } from '@kindling/shared/manifest';
import { useRoute } from '@kindling/shared/router';
import { session } from '@kindling/shared/session';
import { observer } from 'mobx-react-lite';
import type { ReactNode } from 'react';
import { createPortal } from 'react-dom';
import { isInstalledApp } from '../installed/is-installed-app';
import { EntryDialog } from './entry-dialog';
import { useTurn } from './use-turn';

const CHAT_LAYOUT_COUNTRIES = ['NL', 'DE'];

function belongsOn(route: RouteDeclaration | undefined, country: string): boolean {
  const { layout = 'default', traits = [], hiddenAlerts = [] } = route ?? {};
  if (hiddenAlerts.includes('entry-warning')) return false;
  if (layout === 'chat') return CHAT_LAYOUT_COUNTRIES.includes(country);
  return layout !== 'lander' || traits.includes('entry-warning');
}

export const EntryWarning = observer(function EntryWarning(): ReactNode {
  const route = useRoute()?.route;
  const {
    enable_site_entry_popup,
    entry_warning_countries: countries,
    geoip_country,
  } = session.site.settings;
  const isShown = useTurn(
    'entry-warning',
    session.user.current === null &&
      !session.dismissals.has('skip-entry-warning') &&
      !isInstalledApp() &&
      enable_site_entry_popup !== 'no' &&
      (countries.length === 0 || countries.includes(geoip_country)) &&
      belongsOn(route, geoip_country),
  );
  if (!isShown) return null;

  // Behind a page that the server wrote, the shell's root is hidden: a dialog in it would block the page unseen.
  return createPortal(
    <EntryDialog onEnter={() => session.dismissals.add('skip-entry-warning')} />,
    document.body,
  );
});
