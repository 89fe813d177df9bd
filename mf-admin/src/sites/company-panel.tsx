import type { CompanyDetails, SiteCompany } from '@kindling/shared/contract';
import { api, useAnswer } from '@kindling/shared/http';
import {
  Columns,
  DialogButton,
  Facts,
  FormDialog,
  Loaded,
  onSite,
  Panel,
  TextArea,
  useForm,
} from '@kindling/shared/office';
import { Notice, SelectField, TextField } from '@kindling/shared/ui';
import type { ReactNode } from 'react';
import { CountryOptions } from './countries';
import { linesOf, type SetupProps } from './edited';

type Typed = Omit<CompanyDetails, 'delete_discount'> & { delete_discount: string };

interface CompanyDialogProps {
  company?: SiteCompany;
  save: (details: Typed) => Promise<void>;
  onClose: () => void;
}

function CompanyDialog({ company, save, onClose }: CompanyDialogProps): ReactNode {
  const initial = {
    name: company?.name ?? '',
    address: company?.address ?? '',
    city: company?.city ?? '',
    country: company?.country ?? '',
    registration_number: company?.registration_number ?? '',
    support_phone: company?.support_phone ?? '',
    tradenames: company?.tradenames.join('\n') ?? '',
    vat_numbers: company?.vat_numbers.join('\n') ?? '',
    delete_discount: String(company?.delete_discount ?? 0),
  };
  const form = useForm(initial, ({ tradenames, vat_numbers, delete_discount, ...rest }) =>
    save({
      ...rest,
      tradenames: linesOf(tradenames),
      vat_numbers: linesOf(vat_numbers),
      delete_discount: delete_discount.replace('%', ''),
    }).then(onClose),
  );
  return (
    <FormDialog
      title={company ? 'Edit the company' : 'A new company'}
      form={form}
      action="Save"
      onClose={onClose}
    >
      {Boolean(company?.other_sites) && <Notice>This also changes the other sites that it runs.</Notice>}
      <TextField label="Registered name" {...form.text('name')} />
      <TextField label="Street, number and postal code" {...form.text('address')} />
      <Columns $min={160}>
        <TextField label="City" {...form.text('city')} />
        <SelectField label="Country" {...form.text('country')}>
          <option value="">Choose…</option>
          <CountryOptions />
        </SelectField>
        <TextField label="Registration number" {...form.text('registration_number')} />
        <TextField label="Support phone" type="tel" {...form.text('support_phone')} />
        <TextArea label="Trade names" hint="One on a line." rows={2} {...form.text('tradenames')} />
        <TextArea label="VAT numbers" hint="One on a line." rows={2} {...form.text('vat_numbers')} />
      </Columns>
      <TextField
        label="Discount for staying, in %"
        hint="Offered once to a member who is about to leave. 0 means no offer."
        inputMode="numeric"
        {...form.text('delete_discount')}
      />
    </FormDialog>
  );
}

function CompanyFacts({ company }: { company: SiteCompany }): ReactNode {
  return (
    <Facts
      of={{
        Name: company.name,
        Address: `${company.address}\n${company.city}, ${company.country}`,
        'Registration number': company.registration_number,
        'Trade names': company.tradenames.join(', ') || null,
        'VAT numbers': company.vat_numbers.join(', ') || null,
        'Support phone': company.support_phone || null,
        'Discount for staying': company.delete_discount ? `${company.delete_discount}%` : 'None',
        'Other sites': company.other_sites || null,
      }}
    />
  );
}

export function CompanyPanel({ setup, onSaved }: SetupProps): ReactNode {
  const params = onSite();
  const answer = useAnswer('GET /api/admin/sites/{site}/setup/company', { params });
  const company = answer.data?.company;

  async function add(details: Typed): Promise<void> {
    const body = { ...details, version: setup.version };
    onSaved(await api('POST /api/admin/sites/{site}/setup/company', { params, body }));
  }

  const change =
    ({ id, version }: SiteCompany) =>
    async (details: Typed) => {
      await api('PUT /api/admin/sites/{site}/setup/company', { params, body: { ...details, id, version } });
      answer.reload();
    };

  const actions = (
    <>
      {company && (
        <DialogButton label="Edit">
          {(close) => <CompanyDialog company={company} save={change(company)} onClose={close} />}
        </DialogButton>
      )}
      <DialogButton label="New company">
        {(close) => <CompanyDialog save={add} onClose={close} />}
      </DialogButton>
    </>
  );
  return (
    <Panel
      title="Company details"
      lead="The legal pages, receipts and mail name this company."
      actions={actions}
    >
      <Loaded answer={answer}>
        {() =>
          company ? <CompanyFacts company={company} /> : <Notice>This site names no company yet.</Notice>
        }
      </Loaded>
    </Panel>
  );
}
