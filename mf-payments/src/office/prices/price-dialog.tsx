import type { PriceList } from '@kindling/shared/contract';
import { api } from '@kindling/shared/http';
import { FormDialog, onSite, Row, useForm } from '@kindling/shared/office';
import { CURRENCIES, type Currency } from '@kindling/shared/rules';
import { Button, FieldError, IconButton, SelectField, TextField } from '@kindling/shared/ui';
import { Trash2 } from 'lucide';
import type { ReactNode } from 'react';
import { styled } from 'styled-components';
import { named, Options } from '../options';
import { countryName, typedAmount } from '../words';

const Line = styled.div`
  display: grid;
  grid-template-columns: minmax(0, 1fr) minmax(0, 1fr) auto;
  align-items: start;
  gap: 8px;

  > button {
    margin-top: 30px;
  }
`;

interface PriceDialogProps {
  list: PriceList;
  /** With these it adds a list for one of them, starting from the sizes of `list`. */
  choices?: string[];
  onSaved: () => void;
  onClose: () => void;
}

export function PriceDialog({ list, choices, onSaved, onClose }: PriceDialogProps): ReactNode {
  const form = useForm(
    {
      country: choices?.[0] ?? list.country ?? 'default',
      currency: list.currency as Currency,
      version: choices ? 0 : list.version,
      bundles: list.bundles.map(({ credits, amount, popular }) => ({
        credits: String(credits),
        price: choices ? '' : typedAmount(amount),
        popular,
      })),
    },
    async ({ country, ...body }) => {
      await api('PUT /api/admin/sites/{site}/prices/{country}', { params: onSite({ country }), body });
      onSaved();
      onClose();
    },
  );
  const { country, bundles } = form.values;
  const faults = form.error?.fields ?? {};
  const field = (index: number, name: 'credits' | 'price') => ({
    value: bundles[index]?.[name],
    error: faults[`${name}.${index}`],
    onChange: ({ target }: { target: { value: string } }) =>
      form.set({
        bundles: bundles.map((one, at) => (at === index ? { ...one, [name]: target.value } : one)),
      }),
  });
  const title = country === 'default' ? 'Default prices' : `Prices in ${countryName(country)}`;

  return (
    <FormDialog title={title} form={form} action="Save" onClose={onClose}>
      {choices && (
        <SelectField label="Payment country" {...form.text('country')}>
          <Options of={named(choices, countryName)} />
        </SelectField>
      )}
      {country !== 'default' && (
        <SelectField
          label="Currency"
          hint="A method is offered only where its provider takes it."
          {...form.text('currency')}
        >
          <Options of={named(CURRENCIES)} />
        </SelectField>
      )}
      {bundles.map((_, index) => (
        <Line key={index} role="group" aria-label={`Bundle ${index + 1}`}>
          <TextField label="Credits" inputMode="numeric" maxLength={20} {...field(index, 'credits')} />
          <TextField label="Price" inputMode="decimal" maxLength={40} {...field(index, 'price')} />
          <IconButton
            icon={Trash2}
            label={`Remove bundle ${index + 1}`}
            onClick={() => form.set({ bundles: bundles.filter((one) => one !== bundles[index]) })}
          />
        </Line>
      ))}
      {faults.bundles && <FieldError>{faults.bundles}</FieldError>}
      <Row>
        <Button
          compact
          variant="quiet"
          onClick={() => form.set({ bundles: [...bundles, { credits: '', price: '', popular: false }] })}
        >
          Add a bundle
        </Button>
      </Row>
      <SelectField
        label="Marked as popular"
        value={bundles.findIndex(({ popular }) => popular)}
        onChange={({ target }) =>
          form.set({
            bundles: bundles.map((one, index) => ({ ...one, popular: String(index) === target.value })),
          })
        }
      >
        <option value={-1}>None</option>
        {bundles.map(({ credits }, index) => (
          <option key={index} value={index}>
            {credits || '…'} credits
          </option>
        ))}
      </SelectField>
    </FormDialog>
  );
}
