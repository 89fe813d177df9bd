import { api } from '@kindling/shared/http';
import { Columns, OfficeForm, onSite, Panel, TextArea, useForm } from '@kindling/shared/office';
import { Notice, TextField } from '@kindling/shared/ui';
import { useState, type ReactNode } from 'react';
import type { SetupProps } from './edited';
import { SaveState } from './save-state';

export function AddressesPanel({ setup, onSaved }: SetupProps): ReactNode {
  const [saved, setSaved] = useState(false);
  const stored = { origin: setup.origin, aliases: setup.aliases.join('\n') };
  const form = useForm(stored, async ({ origin, aliases }) => {
    const body = { version: setup.version, origin, aliases: aliases.split(/[\s,;]+/) };
    const next = await api('PUT /api/admin/sites/{site}/setup/addresses', { params: onSite(), body });
    form.set({ origin: next.origin, aliases: next.aliases.join('\n') });
    onSaved(next);
    setSaved(true);
  });
  const moves = form.values.origin !== stored.origin;
  const state = <SaveState changed={moves || form.values.aliases !== stored.aliases} saved={saved} />;

  return (
    <Panel title="Addresses" lead="Point each name at this server. A name belongs to one site.">
      <OfficeForm form={form} action="Save" more={state}>
        <Columns>
          <TextField
            label="Address"
            hint="Links in mail lead here."
            inputMode="url"
            {...form.text('origin')}
          />
          <TextArea
            label="Aliases"
            hint="One on a line, such as www.example.com."
            rows={2}
            {...form.text('aliases')}
          />
        </Columns>
        {moves && (
          <Notice>
            On a new domain, members must log in again. Keep the old one as an alias, or the links in mail
            that was sent will stop working.
          </Notice>
        )}
      </OfficeForm>
    </Panel>
  );
}
