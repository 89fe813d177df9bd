import { useAction, type Action } from '@kindling/shared/http';
import { Button, Notice, Stack } from '@kindling/shared/ui';
import {
  useLayoutEffect,
  useRef,
  useState,
  type ChangeEvent,
  type ReactNode,
  type SyntheticEvent,
} from 'react';

interface Binding {
  name: string;
  value: string;
  error: string | undefined;
  onChange: (event: ChangeEvent<HTMLInputElement>) => void;
}

export interface FormState<Field extends string> extends Action<[]> {
  /** The props of a field. The server's complaint about it goes once it is edited. */
  bind: (field: Field) => Binding;
  set: (field: Field, value: string) => void;
}

export function useForm<Field extends string>(
  initial: Record<Field, string>,
  send: (values: Record<Field, string>) => Promise<unknown>,
): FormState<Field> {
  const [values, setValues] = useState(initial);
  const [sent, setSent] = useState(initial);
  const action = useAction(() => {
    setSent(values);
    return send(values);
  });
  const set = (field: Field, value: string): void => setValues((typed) => ({ ...typed, [field]: value }));
  return {
    ...action,
    set,
    bind: (field) => ({
      name: field,
      value: values[field],
      error: values[field] === sent[field] ? action.error?.fields[field] : undefined,
      onChange: ({ target }) => set(field, target.value),
    }),
  };
}

interface FormProps {
  state: Action<[]>;
  submitLabel: string;
  children: ReactNode;
}

export function Form({ state: { run, busy, error }, submitLabel, children }: FormProps): ReactNode {
  const form = useRef<HTMLFormElement>(null);
  useLayoutEffect(() => form.current?.querySelector<HTMLElement>('[aria-invalid="true"]')?.focus(), [error]);

  function submit(event: SyntheticEvent): void {
    event.preventDefault();
    run();
  }

  return (
    <form ref={form} method="post" noValidate onSubmit={submit}>
      <Stack>
        {children}
        {error && Object.keys(error.fields).length === 0 && <Notice tone="error">{error.message}</Notice>}
        <Button type="submit" loading={busy}>
          {submitLabel}
        </Button>
      </Stack>
    </form>
  );
}
