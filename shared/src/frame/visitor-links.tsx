import { useT } from '@kindling/shared/i18n';
import { pathTo, useLocation, useRoute } from '@kindling/shared/router';
import { session, type SignUpHandover } from '@kindling/shared/session';
import { ButtonLink } from '@kindling/shared/ui';
import type { ComponentProps, MouseEvent, ReactNode } from 'react';
import { LOGIN_ROUTE } from '../manifest';

/** Leads back to the current page afterwards, if a member has any use for that page. */
export function LoginLink(): ReactNode {
  const t = useT();
  const { pathname, search } = useLocation();
  const next = useRoute()?.route.access === 'anyone' ? pathname + search : undefined;
  return (
    <ButtonLink variant="secondary" compact to={pathTo(LOGIN_ROUTE, {}, { next })}>
      {t('shared.login')}
    </ButtonLink>
  );
}

/** In the tab's storage: the path of the page on which the sign-up modal is open, so that a reload reopens it. */
export const SIGN_UP_OPEN = 'signup.open';

export function openSignUpWith(handover: SignUpHandover): void {
  session.modals.open({ parcel: 'signup', props: handover });
}

export function openSignUp(): void {
  openSignUpWith({});
}

/** Opens the sign-up modal. Before scripts arrive, or in a new tab, it is a link to the sign-up page. */
export function SignUpLink(props: Omit<ComponentProps<typeof ButtonLink>, 'to'>): ReactNode {
  function open(event: MouseEvent): void {
    if (event.metaKey || event.ctrlKey || event.shiftKey) return;
    event.preventDefault();
    openSignUp();
  }
  return <ButtonLink {...props} to={pathTo('signup')} onClick={open} />;
}
