import { color, fontSize, radius, size } from '@kindling/shared/theme';
import { Button, FieldError, FieldLabel, Muted, Notice, Stack } from '@kindling/shared/ui';
import { useId, type ComponentProps, type ReactNode } from 'react';
import { styled } from 'styled-components';
import { Row } from './office-page';
import type { Submission } from './use-form';

const Area = styled.textarea`
  display: block;
  width: 100%;
  margin-bottom: 6px;
  padding: 12px 14px;
  border: 1.5px solid ${color.border};
  border-radius: ${radius.field};
  background: ${color.surface};
  resize: vertical;

  &[aria-invalid='true'] {
    border: 2px solid ${color.danger};
  }
`;

const Choice = styled.label`
  display: flex;
  align-items: center;
  gap: 10px;
  min-height: ${size.target};
  padding-right: 8px;

  input {
    flex: none;
    width: 24px;
    height: 24px;
    accent-color: ${color.link};
  }

  small {
    display: block;
    color: ${color.muted};
    font-size: ${fontSize.small};
  }
`;

interface Labelled {
  label: string;
  hint?: ReactNode;
  error?: string | undefined;
}

export function TextArea({ label, hint, error, ...area }: Labelled & ComponentProps<'textarea'>): ReactNode {
  const id = useId();
  const note = (error ?? hint) ? `${id}-note` : undefined;
  return (
    <div>
      <FieldLabel htmlFor={id}>{label}</FieldLabel>
      <Area rows={4} {...area} id={id} aria-invalid={Boolean(error)} aria-describedby={note} />
      {error ? (
        <FieldError id={note}>{error}</FieldError>
      ) : (
        hint && (
          <Muted $small id={note}>
            {hint}
          </Muted>
        )
      )}
    </div>
  );
}

interface CheckboxProps extends Omit<Labelled, 'error'> {
  checked: boolean;
  onChange: (checked: boolean) => void;
}

export function Checkbox({ label, hint, checked, onChange }: CheckboxProps): ReactNode {
  return (
    <Choice>
      <input type="checkbox" checked={checked} onChange={({ target }) => onChange(target.checked)} />
      <span>
        {label} {hint && <small>{hint}</small>}
      </span>
    </Choice>
  );
}

interface CheckboxesProps<Value> extends Labelled {
  options: readonly { value: Value; label: string }[];
  value: readonly Value[];
  onChange: (value: Value[]) => void;
}

/** Any number of choices out of a list. */
export function Checkboxes<Value extends string | number>({
  label,
  hint,
  error,
  options,
  value,
  onChange,
}: CheckboxesProps<Value>): ReactNode {
  return (
    <fieldset>
      <FieldLabel as="legend">{label}</FieldLabel>
      <Row>
        {options.map((option) => (
          <Checkbox
            key={option.value}
            label={option.label}
            checked={value.includes(option.value)}
            onChange={(checked) =>
              onChange(checked ? [...value, option.value] : value.filter((one) => one !== option.value))
            }
          />
        ))}
      </Row>
      {error ? <FieldError>{error}</FieldError> : hint && <Muted $small>{hint}</Muted>}
    </fieldset>
  );
}

interface OfficeFormProps {
  form: Submission;
  /** The words on the button that sends it. */
  action: string;
  /** Further buttons beside that one. */
  more?: ReactNode;
  children?: ReactNode;
}

export function OfficeForm({ form, action, more, children }: OfficeFormProps): ReactNode {
  return (
    <Stack as="form" noValidate onSubmit={form.submit}>
      {children}
      {form.error && <Notice tone="error">{form.error.message}</Notice>}
      <Row>
        <Button type="submit" compact loading={form.busy}>
          {action}
        </Button>
        {more}
      </Row>
    </Stack>
  );
}
