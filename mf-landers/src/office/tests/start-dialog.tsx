import type { TestGoal } from '@kindling/shared/contract';
import { api } from '@kindling/shared/http';
import { formatShare, FormDialog, onSite, Row, useForm } from '@kindling/shared/office';
import { Button, Muted, SelectField, TextField } from '@kindling/shared/ui';
import type { ReactNode } from 'react';
import { styled } from 'styled-components';
import { GOALS, letterOf, shareOf } from './goals';

const MOST_VARIANTS = 6;
const BLANK = { lander: '', weight: '50' };

const Variant = styled.div`
  display: grid;
  grid-template-columns: minmax(0, 1fr) 96px;
  align-items: start;
  gap: 8px;
`;

interface Entries {
  name: string;
  goal: TestGoal;
  variants: (typeof BLANK)[];
}

interface StartDialogProps {
  landers: { id: number; address: string }[];
  onStarted: () => void;
  onClose: () => void;
}

function read({ lander, weight }: typeof BLANK): { lander: number; weight: number } {
  return { lander: Number(lander), weight: Number(weight.replace('%', '')) || 0 };
}

export function StartDialog({ landers, onStarted, onClose }: StartDialogProps): ReactNode {
  const form = useForm<Entries>({ name: '', goal: 'sign_ups', variants: [BLANK, BLANK] }, async (values) => {
    const body = { ...values, variants: values.variants.map(read) };
    await api('POST /api/admin/sites/{site}/split-tests', { params: onSite(), body });
    onClose();
    onStarted();
  });
  const { variants } = form.values;
  const weights = variants.map(read);
  const shares = weights.map(
    ({ weight }, index) => `${letterOf(index)} ${formatShare(shareOf(weight, weights))}`,
  );
  const wire = (index: number, field: keyof typeof BLANK) => ({
    value: variants[index]?.[field],
    error: form.error?.fields[`variants.${index}.${field}`],
    onChange: ({ target }: { target: { value: string } }) =>
      form.set({
        variants: variants.map((one, at) => (at === index ? { ...one, [field]: target.value } : one)),
      }),
  });

  return (
    <FormDialog title="New split test" form={form} action="Start test" onClose={onClose}>
      <TextField label="Name" maxLength={80} {...form.text('name')} />
      <SelectField label="Goal" {...form.text('goal')}>
        {Object.entries(GOALS).map(([goal, words]) => (
          <option key={goal} value={goal}>
            {words}
          </option>
        ))}
      </SelectField>
      {variants.map((_, index) => (
        <Variant key={index}>
          <SelectField
            label={index === 0 ? 'Original (A)' : `Variant ${letterOf(index)}`}
            {...wire(index, 'lander')}
          >
            <option value="">Choose…</option>
            {landers.map(({ id, address }) => (
              <option key={id} value={id}>
                {address.replace('/landers/', '')}
              </option>
            ))}
          </SelectField>
          <TextField
            label={`Weight ${letterOf(index)}`}
            inputMode="numeric"
            maxLength={4}
            {...wire(index, 'weight')}
          />
        </Variant>
      ))}
      <Row>
        {variants.length < Math.min(MOST_VARIANTS, landers.length) && (
          <Button compact variant="quiet" onClick={() => form.set({ variants: [...variants, BLANK] })}>
            Add a variant
          </Button>
        )}
        {variants.length > 2 && (
          <Button compact variant="plain" onClick={() => form.set({ variants: variants.slice(0, -1) })}>
            Remove {letterOf(variants.length - 1)}
          </Button>
        )}
      </Row>
      <Muted $small>
        Visitors to the original’s address are divided: {shares.join(', ')}. That cannot change while the test
        runs.
      </Muted>
    </FormDialog>
  );
}
