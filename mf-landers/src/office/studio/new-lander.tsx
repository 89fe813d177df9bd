import type { ListedLander } from '@kindling/shared/contract';
import { api } from '@kindling/shared/http';
import { FormDialog, office, onSite, useForm } from '@kindling/shared/office';
import { pathTo, useNavigate } from '@kindling/shared/router';
import { SelectField, TextField } from '@kindling/shared/ui';
import type { ReactNode } from 'react';
import { TEMPLATES } from '../../templates';
import { TemplateSample } from './preview';

interface NewLanderProps {
  copyOf?: ListedLander;
  onClose: () => void;
}

export function NewLander({ copyOf, onClose }: NewLanderProps): ReactNode {
  const navigate = useNavigate();
  const initial = {
    template: copyOf?.template ?? TEMPLATES[0]?.name ?? '',
    slug: copyOf ? `${copyOf.slug}-2` : '',
  };
  const form = useForm(initial, async (values) => {
    const body = { ...values, copy_of: copyOf?.id };
    const { id } = await api('POST /api/admin/sites/{site}/landers', { params: onSite(), body });
    await navigate(pathTo('admin-landers-edit', { id }));
  });
  const { template, slug } = form.values;
  const about = TEMPLATES.find(({ name }) => name === template)?.about;
  return (
    <FormDialog
      title={copyOf ? `Copy ${copyOf.slug}` : 'New lander'}
      form={form}
      action="Create"
      onClose={onClose}
    >
      <SelectField label="Template" hint={about} {...form.text('template')}>
        {TEMPLATES.map(({ name, label }) => (
          <option key={name} value={name}>
            {label} ({name})
          </option>
        ))}
      </SelectField>
      <TemplateSample template={template} />
      <TextField
        label="Name in the address"
        hint={`${office().site.domain}/landers/${template}/${slug.trim().toLowerCase().replace(/\s+/g, '-') || '…'}`}
        placeholder="summer"
        autoCapitalize="none"
        {...form.text('slug')}
      />
    </FormDialog>
  );
}
