import type { SiteRow } from '@kindling/shared/contract';
import { api } from '@kindling/shared/http';
import {
  DataTable,
  DialogButton,
  formatCount,
  formatMoment,
  FormDialog,
  OfficePage,
  useForm,
  useTable,
  type Column,
} from '@kindling/shared/office';
import { pathTo } from '@kindling/shared/router';
import { LANGUAGES } from '@kindling/shared/rules';
import { SelectField, TextField, TextLink } from '@kindling/shared/ui';
import type { ReactNode } from 'react';
import { CountriesField } from './countries';
import { languageName } from './language-texts';
import { TimeZoneField } from './time-zone-field';

const SIGNUPS: Partial<Record<string, string>> = { all: 'Everyone', with_trafficsource: 'From networks' };

const setupOf = (site: number): string => pathTo('admin-site', {}, { site });

const COLUMNS: Column<SiteRow>[] = [
  {
    title: 'Site',
    cell: ({ id, name }) => (
      <TextLink reloadDocument to={setupOf(id)}>
        {name}
      </TextLink>
    ),
  },
  { title: 'Address', kind: 'unbroken', cell: ({ origin }) => origin },
  { title: 'Aliases', cell: ({ aliases }) => aliases },
  {
    title: 'Countries',
    kind: 'unbroken',
    cell: ({ countries }) => countries.replace(/^((?:\w+, ){4}).*/, '$1…'),
  },
  { title: 'Sign-ups', kind: 'unbroken', cell: ({ signups }) => SIGNUPS[signups] ?? 'By invite' },
  { title: 'Members', kind: 'number', cell: ({ members }) => formatCount(members) },
  { title: 'Created', kind: 'unbroken', cell: ({ created_at }) => formatMoment(created_at) },
];

function NewSiteDialog({ onClose }: { onClose: () => void }): ReactNode {
  const time_zone = new Intl.DateTimeFormat().resolvedOptions().timeZone;
  const initial = { name: '', origin: '', countries: [] as string[], domain_language: '', time_zone };
  const form = useForm(initial, async ({ origin, ...settings }) => {
    const { id } = await api('POST /api/admin/sites', { body: { origin, settings } });
    // A page load, because the document names the site that is being worked on.
    location.assign(setupOf(id));
  });
  const { values, error } = form;
  return (
    <FormDialog title="A new site" form={form} action="Create the site" onClose={onClose}>
      <TextField label="Name" {...form.text('name')} />
      <TextField
        label="Domain"
        hint="Such as example.com. To try one on this computer, end it in .localhost."
        inputMode="url"
        autoCapitalize="none"
        {...form.text('origin')}
      />
      <CountriesField
        label="Countries"
        ordered
        value={values.countries}
        error={error?.fields.countries}
        onChange={(countries) => form.set({ countries })}
      />
      <SelectField label="Language" {...form.text('domain_language')}>
        <option value="">The visitor&apos;s own</option>
        {LANGUAGES.map((language) => (
          <option key={language} value={language}>
            {languageName(language)}
          </option>
        ))}
      </SelectField>
      <TimeZoneField
        label="Time zone"
        value={values.time_zone}
        error={error?.fields.time_zone}
        onChange={(zone) => form.set({ time_zone: zone })}
      />
    </FormDialog>
  );
}

export default function SitesPage(): ReactNode {
  const create = (
    <DialogButton label="New site" variant="primary">
      {(close) => <NewSiteDialog onClose={close} />}
    </DialogButton>
  );
  return (
    <OfficePage title="Sites" lead="Each has its own domain, members, look and prices." actions={create}>
      <DataTable
        table={useTable('GET /api/admin/sites')}
        label="Sites"
        columns={COLUMNS}
        search="Name or address"
        empty="No site fits."
      />
    </OfficePage>
  );
}
