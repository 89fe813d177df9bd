import { useAction, type ApiError } from '@kindling/shared/http';
import { useState, type SyntheticEvent } from 'react';

type NamesOf<Values, Kind> = { [N in keyof Values]: Values[N] extends Kind ? N : never }[keyof Values] &
  string;

interface TextWiring {
  name: string;
  value: string;
  error: string | undefined;
  onChange: (event: { target: { value: string } }) => void;
}

export interface Submission {
  submit: (event: SyntheticEvent) => void;
  busy: boolean;
  error: ApiError | undefined;
}

export interface Form<Values> extends Submission {
  values: Values;
  set: (changes: Partial<Values>) => void;
  /** The props of a text field, a text area or a select. */
  text: (name: NamesOf<Values, string>) => TextWiring;
  /** The props of a checkbox. */
  check: (name: NamesOf<Values, boolean>) => { checked: boolean; onChange: (checked: boolean) => void };
}

/** Holds what is typed, sends it, and puts the server's sentence under each field of the same name. */
export function useForm<Values extends object>(
  initial: Values,
  send: (values: Values) => Promise<unknown>,
): Form<Values> {
  const [values, setValues] = useState(initial);
  const { run, busy, error } = useAction(send);
  const set = (changes: object): void => setValues((current) => ({ ...current, ...changes }));
  return {
    values,
    set,
    busy,
    error,
    text: (name) => ({
      name,
      value: values[name] as string,
      error: error?.fields[name],
      onChange: ({ target }) => set({ [name]: target.value }),
    }),
    check: (name) => ({ checked: values[name] as boolean, onChange: (checked) => set({ [name]: checked }) }),
    submit(event) {
      event.preventDefault();
      event.stopPropagation();
      run(values);
    },
  };
}
