import type { SettingField, SettingGroup } from '@kindling/shared/contract';
import { api } from '@kindling/shared/http';
import { OfficeForm, onSite, Panel, useForm } from '@kindling/shared/office';
import { from } from '@kindling/shared/theme';
import { useState, type ReactNode } from 'react';
import { styled } from 'styled-components';
import type { SetupProps } from './edited';
import { MeasuredClaim } from './measured-claim';
import { SaveState } from './save-state';
import { SettingInput } from './setting-input';

const WIDE: SettingField['kind'][] = ['choices', 'countries', 'per_language', 'colours'];

const Fields = styled.div`
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  gap: 16px 24px;

  ${from.md} {
    grid-template-columns: repeat(2, minmax(0, 1fr));
  }

  > .wide {
    grid-column: 1 / -1;
  }
`;

/** One group of settings. It sends only what was changed. */
export function SettingsForm({ group, setup, onSaved }: SetupProps & { group: SettingGroup }): ReactNode {
  const [changes, setChanges] = useState<Record<string, unknown>>({});
  const [saved, setSaved] = useState(false);
  const form = useForm({}, async () => {
    const body = { version: setup.version, settings: changes };
    onSaved(await api('PATCH /api/admin/sites/{site}/setup/settings', { params: onSite(), body }));
    // What was typed while the save was under way stays.
    setChanges((now) => Object.fromEntries(Object.entries(now).filter(([name, is]) => is !== changes[name])));
    setSaved(true);
  });
  const values = { ...setup.settings, ...changes };

  return (
    <Panel title={group.title} lead={group.lead}>
      <OfficeForm
        form={form}
        action="Save"
        more={<SaveState changed={Object.keys(changes).length > 0} saved={saved} />}
      >
        <Fields>
          {group.fields.map((field) => (
            <div key={field.name} className={WIDE.includes(field.kind) ? 'wide' : undefined}>
              <SettingInput
                field={field}
                value={values[field.name]}
                error={form.error?.fields[field.name]}
                onChange={(value) => setChanges((now) => ({ ...now, [field.name]: value }))}
              />
              {field.name === 'premium_match_claim' && <MeasuredClaim claimed={values[field.name]} />}
            </div>
          ))}
        </Fields>
      </OfficeForm>
    </Panel>
  );
}
