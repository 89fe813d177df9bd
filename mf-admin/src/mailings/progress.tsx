import { api } from '@kindling/shared/http';
import {
  ConfirmButton,
  Facts,
  formatCount,
  formatMoment,
  inWords,
  onSite,
  Panel,
} from '@kindling/shared/office';
import { color } from '@kindling/shared/theme';
import { Muted } from '@kindling/shared/ui';
import type { ReactNode } from 'react';
import { styled } from 'styled-components';
import { languageName } from '../members/names';
import { useRefresh } from '../use-refresh';
import type { MailingProps } from './draft';

const Bar = styled.progress`
  width: 100%;
  accent-color: ${color.link};
`;

export function Progress({ mailing, onChange }: MailingProps): ReactNode {
  const { id, sent, recipients, started_at, ended_at } = mailing;
  const sending = mailing.status === 'sending';
  useRefresh(onChange, sending);
  const stop = (): Promise<void> =>
    api('POST /api/admin/sites/{site}/mailings/{id}/stop', { params: onSite({ id }) }).then(onChange);

  return (
    <Panel
      title="Delivery"
      actions={
        sending && (
          <ConfirmButton label="Stop sending" question="Stop this mailing?" onConfirm={stop}>
            Those who do not have it yet will not get it. It cannot be started again.
          </ConfirmButton>
        )
      }
    >
      {sending && <Bar aria-label="Progress" value={sent} max={Math.max(1, recipients)} />}
      <Facts
        of={{
          'Sent to': sending ? `${formatCount(sent)} of ${formatCount(recipients)}` : formatCount(sent),
          Kind: inWords(mailing.type),
          Language: languageName(mailing.language),
          Author: mailing.author,
          Started: started_at && formatMoment(started_at),
          Ended: ended_at && formatMoment(ended_at),
        }}
      />
      {sending && (
        <Muted $small>
          A batch leaves each minute, also if you close this page. Members who are on the site get it once
          they have left.
        </Muted>
      )}
    </Panel>
  );
}
