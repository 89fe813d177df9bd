import type { ShownItem } from '@kindling/shared/frame';
import { useT } from '@kindling/shared/i18n';
import { Link, pathTo, useRoute } from '@kindling/shared/router';
import { session } from '@kindling/shared/session';
import { CountBadge, Icon } from '@kindling/shared/ui';
import { observer } from 'mobx-react-lite';
import type { ReactNode } from 'react';

const LOW_CREDITS = 10;

const Badge = observer(function Badge({ kind }: { kind: ShownItem['badge'] }): ReactNode {
  const t = useT();
  if (kind === 'credits') {
    const count = session.user.current?.credits ?? 0;
    const tone = count > 0 ? 'warning' : 'danger';
    return (
      count <= LOW_CREDITS && (
        <CountBadge className="badge" count={count} tone={tone} label={t('shell.badge.credits', { count })} />
      )
    );
  }
  const [count, label] =
    kind === 'new-likes'
      ? ([session.likes.unseen, 'shell.badge.likes'] as const)
      : ([session.chats.unread, 'shell.badge.messages'] as const);
  return count > 0 && <CountBadge className="badge" count={count} label={t(label, { count })} />;
});

interface ItemLinkProps {
  item: ShownItem;
  short?: boolean;
  iconSize?: number;
  className?: string;
}

/** A navigation item of any remote. Where it stands styles its `.label` and `.badge`. */
export function ItemLink({ item, short, iconSize, className }: ItemLinkProps): ReactNode {
  const t = useT();
  const route = useRoute()?.route;
  const current = (route?.section ?? route?.name) === item.route;
  return (
    <Link to={pathTo(item.route)} className={className} aria-current={current ? 'page' : undefined}>
      {item.icon && <Icon icon={item.icon} size={iconSize} />}
      <span className="label">{t((short ? item.shortLabel : undefined) ?? item.label)}</span>{' '}
      {item.badge && <Badge kind={item.badge} />}
    </Link>
  );
}
