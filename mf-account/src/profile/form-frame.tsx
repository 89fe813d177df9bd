import { session } from '@kindling/shared/session';
import { from } from '@kindling/shared/theme';
import { Stack } from '@kindling/shared/ui';
import { useLayoutEffect, useRef, type ReactNode } from 'react';
import { styled } from 'styled-components';
import type { FieldsProps } from './use-profile-form';

/** Fields side by side, as far as there is room. */
export const FieldGrid = styled.div`
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  gap: 16px;

  ${from.sm} {
    grid-template-columns: repeat(auto-fit, minmax(200px, 1fr));
  }
`;

/** After a refusal it leads to the first wrong field, or else says what went wrong. */
export function FormFrame({ form, children }: FieldsProps & { children: ReactNode }): ReactNode {
  const element = useRef<HTMLFormElement>(null);
  const { error } = form;

  useLayoutEffect(() => {
    if (!error) return;
    const wrong = element.current?.querySelector<HTMLElement>('[aria-invalid="true"]');
    if (wrong) wrong.focus();
    else session.toasts.error(error);
  }, [error]);

  return (
    <Stack
      as="form"
      ref={element}
      noValidate
      onSubmit={(event) => {
        event.preventDefault();
        form.save();
      }}
    >
      {children}
    </Stack>
  );
}
