import type { AnswerOf } from '@kindling/shared/contract';
import { api, ApiError, useAction, type Action } from '@kindling/shared/http';
import { pathTo, useNavigate } from '@kindling/shared/router';
import { useState, type ChangeEvent } from 'react';
import { keepPurchase, usePurchase } from '../purchase';

export type Quote = AnswerOf<'GET /api/direct-debit'>;

export interface Wish {
  bundle: number;
  country: string | undefined;
  code: string | undefined;
}

/** `mandate` holds the text that was ticked, so a new price or language must be ticked again. */
const BLANK = {
  holder: '',
  iban: '',
  street: '',
  house_number: '',
  postal_code: '',
  city: '',
  phone: '',
  sms_code: '',
  mandate: '',
};

type Name = keyof typeof BLANK;

export interface Mandate {
  field: (name: Name) => {
    name: Name;
    value: string;
    error: string | undefined;
    onChange: (event: ChangeEvent<HTMLInputElement>) => void;
  };
  set: (name: Name, value: string) => void;
  sent: AnswerOf<'POST /api/direct-debit/codes'> | undefined;
  sending: Action<[]>;
  signing: Action<[]>;
}

/** The sentence of a refusal that none of the form's fields shows. */
export function generalMessage(error: ApiError | undefined): string | undefined {
  const faults = Object.entries(error?.fields ?? {});
  return faults.length === 0 ? error?.message : faults.find(([name]) => !(name in BLANK))?.[1];
}

export function useMandate(wish: Wish, quote: Quote, requote: () => void): Mandate {
  const navigate = useNavigate();
  const purchase = usePurchase();
  const [values, setValues] = useState(BLANK);
  const [faults, setFaults] = useState<ApiError['fields']>({});
  const [sent, setSent] = useState<Mandate['sent']>();
  const { country, amount } = quote;

  function set(name: Name, value: string): void {
    setValues((current) => ({ ...current, [name]: value }));
    setFaults((current) => ({ ...current, [name]: undefined }));
  }

  const sending = useAction(async () => {
    const body = { phone: values.phone, country };
    const answer = await api('POST /api/direct-debit/codes', { body }).catch((error: unknown) => {
      setFaults((current) => ({ ...current, phone: ApiError.from(error).fields.phone }));
      throw error;
    });
    set('phone', answer.phone);
    set('sms_code', '');
    setSent(answer);
  });

  const signing = useAction(async () => {
    const mandate = values.mandate === quote.mandate ? values.mandate : '';
    const body = { ...wish, ...values, mandate, country, expected_amount: amount };
    const { order } = await api('POST /api/direct-debit', { body }).catch((thrown: unknown) => {
      const { code, fields } = ApiError.from(thrown);
      setFaults(fields);
      if (code === 'price_changed' || (mandate && fields.mandate)) requote();
      throw thrown;
    });
    keepPurchase(order.id, purchase);
    await navigate(pathTo('transactions', { id: order.id }), { replace: true });
  });

  return {
    set,
    sent,
    sending,
    signing,
    field: (name) => ({
      name,
      value: values[name],
      error: faults[name],
      onChange: ({ target }) => set(name, target.value),
    }),
  };
}
