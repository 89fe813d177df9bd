import { color, radius } from '@kindling/shared/theme';
import { FieldError, FieldLabel, Muted, Stack } from '@kindling/shared/ui';
import { useId, type ComponentProps, type ReactNode } from 'react';
import { styled } from 'styled-components';

const Area = styled.textarea`
  display: block;
  width: 100%;
  padding: 12px 14px;
  border: 1.5px solid ${color.border};
  border-radius: ${radius.field};
  background: ${color.surface};
  resize: vertical;

  &::placeholder {
    color: ${color.muted};
    opacity: 1;
  }

  &[aria-invalid='true'] {
    border: 2px solid ${color.danger};
  }
`;

interface TextAreaFieldProps extends ComponentProps<'textarea'> {
  label: string;
  labelHidden?: boolean | undefined;
  hint: string;
  error?: string | undefined;
}

export function TextAreaField({ label, labelHidden, hint, error, ...area }: TextAreaFieldProps): ReactNode {
  const id = useId();
  const noteId = `${id}-note`;
  return (
    <Stack $gap={4}>
      <div>
        <FieldLabel htmlFor={id} $hidden={labelHidden}>
          {label}
        </FieldLabel>
        <Area {...area} id={id} aria-invalid={Boolean(error)} aria-describedby={noteId} />
      </div>
      {error ? (
        <FieldError id={noteId}>{error}</FieldError>
      ) : (
        <Muted $small id={noteId}>
          {hint}
        </Muted>
      )}
    </Stack>
  );
}
