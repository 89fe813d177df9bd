import type { NotificationSwitches } from '@kindling/shared/contract';
import { Switch } from '@kindling/shared/forms';
import { api, useAction } from '@kindling/shared/http';
import { useT } from '@kindling/shared/i18n';
import {
  NOTIFICATION_CHANNELS,
  NOTIFICATION_TYPES,
  type NotificationChannel,
  type NotificationType,
} from '@kindling/shared/rules';
import { session } from '@kindling/shared/session';
import { color, fontSize } from '@kindling/shared/theme';
import { Card, Muted } from '@kindling/shared/ui';
import { useState, type ReactNode } from 'react';
import { styled } from 'styled-components';

const Table = styled.table`
  width: 100%;
  border-collapse: collapse;

  thead th {
    padding-bottom: 8px;
    color: ${color.muted};
    font-size: ${fontSize.small};
  }

  thead th + th,
  td {
    width: 1%;
    padding-left: 10px;
    white-space: nowrap;
  }

  th:first-child {
    text-align: left;
    overflow-wrap: anywhere;
    hyphens: auto;
  }

  tbody tr {
    border-top: 1px solid ${color.line};
  }

  tbody th {
    padding-block: 12px;

    p {
      font-weight: 400;
    }
  }

  td > div {
    justify-content: center;
    gap: 0;
  }
`;

interface CellProps {
  type: NotificationType;
  channel: NotificationChannel;
  saved: boolean;
}

/** It moves at once, and moves back if the change cannot be saved. */
function Cell({ type, channel, saved }: CellProps): ReactNode {
  const t = useT();
  const [chosen, setChosen] = useState<boolean>();
  const save = useAction(async (enabled: boolean) => {
    setChosen(enabled);
    try {
      await api('PUT /api/notifications/{type}/{channel}', { params: { type, channel }, body: { enabled } });
    } catch (error) {
      setChosen(!enabled);
      session.toasts.error(error);
    }
  });
  const names = [t(`account.notifications.type.${type}`), t(`account.notifications.channel.${channel}`)];
  return (
    <td>
      <Switch
        labelHidden
        label={names.join(': ')}
        checked={chosen ?? saved}
        busy={save.busy}
        onChange={save.run}
      />
    </td>
  );
}

export function SwitchTable({ saved }: { saved: NotificationSwitches }): ReactNode {
  const t = useT();
  return (
    <Card>
      <Table>
        <thead>
          <tr>
            <th scope="col">{t('account.notifications.about')}</th>
            {NOTIFICATION_CHANNELS.map((channel) => (
              <th key={channel} scope="col">
                {t(`account.notifications.channel.${channel}`)}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {NOTIFICATION_TYPES.map((type) => (
            <tr key={type}>
              <th scope="row">
                {t(`account.notifications.type.${type}`)}
                <Muted $small>{t(`account.notifications.hint.${type}`)}</Muted>
              </th>
              {NOTIFICATION_CHANNELS.map((channel) => (
                <Cell key={channel} type={type} channel={channel} saved={saved[type][channel]} />
              ))}
            </tr>
          ))}
        </tbody>
      </Table>
    </Card>
  );
}
