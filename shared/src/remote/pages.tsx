import { useLocation } from '@kindling/shared/router';
import { session } from '@kindling/shared/session';
import { observer } from 'mobx-react-lite';
import type { ComponentType, ReactNode } from 'react';
import { matchRoute, type Manifest } from '../manifest';

export interface PageProps {
  /** The route's parameters. An optional one may be missing. */
  params: Partial<Record<string, string>>;
}

/** A component for each route of a manifest. Routes that share one keep its state between them. */
export type Pages<M extends Manifest> = Record<M['routes'][number]['name'], ComponentType<PageProps>>;

/** Shows the package's page for the current address, and nothing once the address is another's. */
export const CurrentPage = observer(function CurrentPage(props: {
  manifest: Manifest;
  pages: Pages<Manifest>;
}): ReactNode {
  const match = matchRoute([props], useLocation().pathname);
  const Page = match && props.pages[match.route.name];
  // The shell is about to send this visitor to the login.
  if (!Page || (match.route.access === 'members' && !session.user.current)) return null;
  return <Page params={match.params} />;
});
