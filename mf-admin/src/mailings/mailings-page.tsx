import type { ListedMailing } from '@kindling/shared/contract';
import { useAnswer } from '@kindling/shared/http';
import {
  DataTable,
  formatCount,
  formatMoment,
  Grid,
  inWords,
  Loaded,
  OfficePage,
  onSite,
  Panel,
  useTable,
  type Column,
} from '@kindling/shared/office';
import { pathTo } from '@kindling/shared/router';
import { ButtonLink, TextLink } from '@kindling/shared/ui';
import type { ReactNode } from 'react';
import { languageName } from '../members/names';
import { LANGUAGE_NAMES, MailingTag } from './marks';

const COLUMNS: Column<ListedMailing>[] = [
  {
    title: 'Subject',
    cell: ({ id, subject }) => <TextLink to={pathTo('admin-mailing', { id })}>{subject}</TextLink>,
  },
  { title: 'Status', cell: MailingTag },
  { title: 'Kind', cell: ({ type }) => inWords(type) },
  { title: 'Language', cell: ({ language }) => languageName(language) },
  { title: 'Sent to', kind: 'number', cell: ({ status, sent }) => status !== 'draft' && formatCount(sent) },
  { title: 'Sent on', kind: 'unbroken', cell: ({ started_at }) => started_at && formatMoment(started_at) },
  { title: 'Author', cell: ({ author }) => author },
];

const STATUSES = { '': 'Any', draft: 'Draft', sending: 'Sending', sent: 'Sent', stopped: 'Stopped' };

function Audience(): ReactNode {
  const answer = useAnswer('GET /api/admin/sites/{site}/mailings/audience', { params: onSite() });
  return (
    <Panel title="Who opted in" lead="Both kinds start switched off, and only members can switch them on.">
      <Loaded answer={answer}>
        {({ audience }) => (
          <Grid
            label="Members who opted in"
            rows={audience}
            columns={[
              { title: 'Language', cell: ({ language }) => languageName(language) },
              { title: 'News', kind: 'number', cell: ({ news }) => formatCount(news) },
              { title: 'Promotions', kind: 'number', cell: ({ promotions }) => formatCount(promotions) },
            ]}
            empty="Nobody has opted in yet."
          />
        )}
      </Loaded>
    </Panel>
  );
}

export default function MailingsPage(): ReactNode {
  return (
    <OfficePage
      title="Mailings"
      lead="News and promotions, one language at a time."
      actions={
        <ButtonLink compact to={pathTo('admin-mailing', { id: 'new' })}>
          New mailing
        </ButtonLink>
      }
    >
      <DataTable
        table={useTable('GET /api/admin/sites/{site}/mailings', { params: onSite() })}
        label="Mailings"
        columns={COLUMNS}
        search="Subject or text"
        filters={[
          { name: 'status', label: 'Status', options: STATUSES },
          { name: 'language', label: 'Language', options: { '': 'Any', ...LANGUAGE_NAMES } },
        ]}
        empty="No mailings."
      />
      <Audience />
    </OfficePage>
  );
}
