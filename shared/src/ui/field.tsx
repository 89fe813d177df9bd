import { useT } from '@kindling/shared/i18n';
import { color, fontSize, radius, size, visuallyHidden } from '@kindling/shared/theme';
import { ChevronDown, CircleAlert, Eye, EyeOff } from 'lucide';
import { useId, useState, type ComponentProps, type ReactNode } from 'react';
import { css, styled } from 'styled-components';
import { IconButton } from './button';
import { Icon } from './icon';

export const FieldLabel = styled.label<{ $hidden?: boolean }>`
  display: block;
  margin-bottom: 6px;
  font-size: ${fontSize.small};
  font-weight: 700;
  ${({ $hidden }) => $hidden && visuallyHidden}
`;

const control = css`
  width: 100%;
  height: ${size.control};
  padding: 0 14px;
  border: 1.5px solid ${color.border};
  border-radius: ${radius.field};
  background: ${color.surface};

  &::placeholder {
    color: ${color.muted};
    opacity: 1;
  }

  &[aria-invalid='true'] {
    border: 2px solid ${color.danger};
  }

  &:disabled {
    background: ${color.sunken};
    color: ${color.muted};
  }

  &:not(:last-child) {
    padding-right: 44px;
  }
`;

const Input = styled.input`
  ${control}
`;

const Select = styled.select`
  ${control}
  appearance: none;
  text-overflow: ellipsis;
`;

const Box = styled.div`
  position: relative;

  > svg,
  > button {
    position: absolute;
    top: 50%;
    right: 4px;
    translate: 0 -50%;
  }

  > svg {
    right: 14px;
    pointer-events: none;
  }
`;

const Hint = styled.p`
  margin-top: 6px;
  color: ${color.muted};
  font-size: ${fontSize.small};
`;

const Fault = styled(Hint)`
  display: flex;
  gap: 6px;
  color: ${color.danger};
  font-weight: 700;

  svg {
    margin-top: 1px;
  }
`;

export function FieldError({ id, children }: { id?: string; children: ReactNode }): ReactNode {
  return (
    <Fault id={id} role="alert">
      <Icon icon={CircleAlert} size={18} />
      <span>{children}</span>
    </Fault>
  );
}

interface FieldProps {
  label: string;
  /** For a part of a group whose legend says enough. */
  labelHidden?: boolean;
  hint?: ReactNode;
  error?: string | undefined;
  className?: string;
}

interface Wiring {
  id: string;
  'aria-invalid'?: true;
  'aria-describedby'?: string;
}

function Field({
  label,
  labelHidden,
  hint,
  error,
  className,
  children,
}: FieldProps & { children: (wiring: Wiring) => ReactNode }): ReactNode {
  const id = useId();
  const noteId = `${id}-note`;
  return (
    <div className={className}>
      <FieldLabel htmlFor={id} $hidden={labelHidden}>
        {label}
      </FieldLabel>
      <Box>
        {children({
          id,
          ...(error && { 'aria-invalid': true }),
          ...((error ?? hint) && { 'aria-describedby': noteId }),
        })}
      </Box>
      {error ? <FieldError id={noteId}>{error}</FieldError> : hint && <Hint id={noteId}>{hint}</Hint>}
    </div>
  );
}

export type TextFieldProps = FieldProps &
  ComponentProps<'input'> & { /** An icon or a button inside the field. */ trailing?: ReactNode };

export function TextField({
  label,
  labelHidden,
  hint,
  error,
  className,
  trailing,
  ...input
}: TextFieldProps): ReactNode {
  return (
    <Field {...{ label, labelHidden, hint, error, className }}>
      {(wiring) => (
        <>
          <Input {...input} {...wiring} />
          {trailing}
        </>
      )}
    </Field>
  );
}

export function PasswordField(props: TextFieldProps): ReactNode {
  const t = useT();
  const [shown, setShown] = useState(false);
  const toggle = (
    <IconButton
      icon={shown ? EyeOff : Eye}
      label={t('shared.show_password')}
      aria-pressed={shown}
      onClick={() => setShown(!shown)}
    />
  );
  return (
    <TextField
      {...props}
      type={shown ? 'text' : 'password'}
      autoCapitalize="none"
      spellCheck={false}
      trailing={toggle}
    />
  );
}

export function SelectField({
  label,
  labelHidden,
  hint,
  error,
  className,
  ...select
}: FieldProps & ComponentProps<'select'>): ReactNode {
  return (
    <Field {...{ label, labelHidden, hint, error, className }}>
      {(wiring) => (
        <>
          <Select {...select} {...wiring} />
          <Icon icon={ChevronDown} size={18} />
        </>
      )}
    </Field>
  );
}
