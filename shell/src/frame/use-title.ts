import { useT, type MessageId } from '@kindling/shared/i18n';
import type { RouteDeclaration } from '@kindling/shared/manifest';
import { pageTitle } from '@kindling/shared/router';
import { session } from '@kindling/shared/session';
import { useEffect } from 'react';

/** Such as "(5) Kindling · Messages", where 5 is the unread messages and the new likes together. */
export function useTitle(route: RouteDeclaration | undefined): void {
  const t = useT();
  const { name, index_title } = session.site.settings;
  const count = session.chats.unread + session.likes.unseen;
  const label = route ? (route.title as MessageId | undefined) : 'shell.error.not_found';
  const page = pageTitle.get() ?? (label && t(label));
  const title = (count > 0 ? `(${count}) ` : '') + (page ? `${name} · ${page}` : index_title);

  useEffect(() => {
    document.title = title;
  }, [title]);
}
