import { useT } from '@kindling/shared/i18n';
import type { IconData, ShellAlert } from '@kindling/shared/manifest';
import { hasRoute, pathTo, useRoute } from '@kindling/shared/router';
import { session, type Dismissal } from '@kindling/shared/session';
import { contentWidth, from } from '@kindling/shared/theme';
import { IconButton, Notice, TextLink } from '@kindling/shared/ui';
import { X } from 'lucide';
import { observer } from 'mobx-react-lite';
import type { ReactNode } from 'react';
import { styled } from 'styled-components';
import { MAIN_ID } from '../frame/use-arrival';

/** To leave room for the page, alerts stand side by side on a wide screen, and on a phone, where the next one peeps in. */
export const Alerts = styled.div`
  ${contentWidth}
  display: flex;
  flex: none;
  gap: 8px;
  margin-bottom: 12px;
  overflow-x: auto;
  scroll-snap-type: x mandatory;

  &:empty {
    display: none;
  }

  ${from.md} {
    flex-direction: column;
    margin-block: 20px -8px;
    overflow: visible;
  }

  ${from.xl} {
    flex-direction: row;
  }
`;

const Box = styled(Notice)`
  flex: 1 0 90%;
  min-width: 0;
  padding-block: 0;
  container-type: inline-size;
  scroll-snap-align: start;

  /* On a small phone the words need the icon's room. */
  @container (width < 270px) {
    > svg {
      display: none;
    }
  }

  > button {
    margin-inline: -8px -10px;
  }

  ${from.md} {
    flex: none;
    padding-block: 2px;
  }

  ${from.xl} {
    flex: 1;
  }
`;

/** The action stands beside the text where both fit, and otherwise under it. */
const Content = styled.div`
  display: flex;
  flex-wrap: wrap;
  align-items: center;
  column-gap: 16px;

  > p {
    flex: 1 1 100%;
    min-width: 0;
    padding-block: 10px;
    overflow-wrap: anywhere;
  }

  > p ~ * {
    margin-top: -12px;
    text-align: left;
  }

  @container (width >= 520px) {
    flex-wrap: nowrap;

    > p ~ * {
      flex: none;
      margin-top: 0;
    }
  }
`;

/** Ends the text of an alert about mail or push. */
export function NotificationsLink(): ReactNode {
  const t = useT();
  return (
    hasRoute('notifications') && (
      <TextLink to={pathTo('notifications')}>{t('shell.alert.notifications')}</TextLink>
    )
  );
}

interface AlertProps {
  /** What a route lists in `hiddenAlerts` to go without it. */
  name: ShellAlert;
  icon: IconData;
  /** One or two of `TextButton` and `TextLink`, with `$alone`. */
  action?: ReactNode;
  /** Gives it a close button, whose press is remembered under this key. */
  dismissal?: Dismissal;
  children: ReactNode;
}

/** An alert above a page. It stays away where the route hides it, and once it is dismissed. */
export const Alert = observer(function Alert({
  name,
  icon,
  action,
  dismissal,
  children,
}: AlertProps): ReactNode {
  const t = useT();
  const isHidden = useRoute()?.route.hiddenAlerts?.includes(name);
  if (isHidden || (dismissal && session.dismissals.has(dismissal))) return null;

  function dismiss(key: Dismissal): void {
    session.dismissals.add(key);
    // The button that has the focus is about to go.
    document.getElementById(MAIN_ID)?.focus({ preventScroll: true });
  }

  const close = dismissal && (
    <IconButton icon={X} label={t('shell.alert.dismiss')} onClick={() => dismiss(dismissal)} />
  );
  return (
    <Box icon={icon} action={close}>
      <Content>
        <p>{children}</p>
        {action}
      </Content>
    </Box>
  );
});
