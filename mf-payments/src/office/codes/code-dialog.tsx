import type { ManagedCode, PaymentMethod, TypedCodeTerms } from '@kindling/shared/contract';
import { api } from '@kindling/shared/http';
import { Checkboxes, Columns, FormDialog, onSite, useForm } from '@kindling/shared/office';
import { CURRENCIES, type Currency } from '@kindling/shared/rules';
import { SelectField, TextField } from '@kindling/shared/ui';
import type { ReactNode } from 'react';
import { named, Options } from '../options';
import { countryName, METHODS, typedAmount } from '../words';

export const VALIDITIES = { once: 'Once', 'once-per-user': 'Once per member', unlimited: 'Unlimited' };

function valuesOf(code: ManagedCode | undefined): TypedCodeTerms & { code: string; version: number } {
  return {
    code: code?.code ?? '',
    version: code?.version ?? 0,
    percentage: String(code?.percentage ?? ''),
    expires: code?.expires ?? '',
    status: code?.status ?? 'active',
    validity: code?.validity ?? 'once-per-user',
    country: code?.country ?? '',
    user_id: String(code?.user_id ?? ''),
    minimum: code?.minimum ? typedAmount(code.minimum) : '',
    currency: (code?.currency ?? 'EUR') as Currency,
    paymentmethods: code?.paymentmethods ?? [],
  };
}

interface CodeDialogProps {
  code?: ManagedCode;
  countries: string[];
  onSaved: () => void;
  onClose: () => void;
}

export function CodeDialog({ code, countries, onSaved, onClose }: CodeDialogProps): ReactNode {
  const form = useForm(valuesOf(code), async (body) => {
    if (code)
      await api('PUT /api/admin/sites/{site}/discount-codes/{id}', { params: onSite({ id: code.id }), body });
    else await api('POST /api/admin/sites/{site}/discount-codes', { params: onSite(), body });
    onSaved();
    onClose();
  });
  const served = code?.country ? [...countries, code.country] : countries;

  return (
    <FormDialog title={code?.code ?? 'New code'} form={form} action="Save" onClose={onClose}>
      {!code && <TextField label="Code" hint="Case does not count." maxLength={200} {...form.text('code')} />}
      <Columns $min={170}>
        <TextField label="Percentage off" inputMode="numeric" maxLength={40} {...form.text('percentage')} />
        <TextField label="Last day" type="date" {...form.text('expires')} />
        <SelectField label="Can be used" {...form.text('validity')}>
          <Options of={VALIDITIES} />
        </SelectField>
        <SelectField label="Status" {...form.text('status')}>
          <Options of={{ active: 'Active', disabled: 'Disabled' }} />
        </SelectField>
        <TextField
          label="Minimum price"
          hint="Before the discount."
          inputMode="decimal"
          maxLength={40}
          {...form.text('minimum')}
        />
        <SelectField label="Currency" hint="That of the minimum." {...form.text('currency')}>
          <Options of={named(CURRENCIES)} />
        </SelectField>
        <SelectField label="Payment country" {...form.text('country')}>
          <Options of={{ '': 'Any', ...named(served, countryName) }} />
        </SelectField>
        <TextField
          label="Member number"
          hint="Empty is anyone."
          inputMode="numeric"
          maxLength={40}
          {...form.text('user_id')}
        />
      </Columns>
      <Checkboxes
        label="Payment methods"
        hint="With none ticked, any will do."
        options={Object.entries(METHODS).map(([value, label]) => ({ value: value as PaymentMethod, label }))}
        value={form.values.paymentmethods}
        onChange={(paymentmethods) => form.set({ paymentmethods })}
      />
    </FormDialog>
  );
}
