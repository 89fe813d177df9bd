import { useMoney, useT } from '@kindling/shared/i18n';
import { Button, Icon, Notice, Stack, TextField, TextLink } from '@kindling/shared/ui';
import { Lock } from 'lucide';
import { useLayoutEffect, useRef, type ReactNode, type SyntheticEvent } from 'react';
import { styled } from 'styled-components';
import { Authorization } from './authorization';
import { PhoneCheck } from './phone-check';
import { generalMessage, useMandate, type Quote, type Wish } from './use-mandate';

const Pair = styled.div<{ $columns: string }>`
  display: grid;
  grid-template-columns: ${({ $columns }) => $columns};
  gap: 12px;

  > * {
    min-width: 0;
  }
`;

interface MandateFormProps {
  wish: Wish;
  quote: Quote;
  requote: () => void;
  checkoutPath: string;
}

export function MandateForm({ wish, quote, requote, checkoutPath }: MandateFormProps): ReactNode {
  const t = useT();
  const money = useMoney();
  const form = useMandate(wish, quote, requote);
  const { field, signing } = form;
  const element = useRef<HTMLFormElement>(null);
  const refusal = generalMessage(signing.error);

  // The form is longer than a phone's screen, so what is wrong may be out of view.
  useLayoutEffect(() => {
    if (signing.error)
      element.current?.querySelector<HTMLElement>('[aria-invalid=true], [data-refusal]')?.focus();
  }, [signing.error]);

  function submit(event: SyntheticEvent): void {
    event.preventDefault();
    signing.run();
  }

  return (
    <Stack as="form" ref={element} noValidate onSubmit={submit}>
      <TextField {...field('holder')} label={t('payments.debit.holder')} autoComplete="name" />
      <TextField
        {...field('iban')}
        label={t('payments.debit.iban')}
        autoComplete="off"
        autoCapitalize="characters"
        spellCheck={false}
      />
      <Pair $columns="3fr 2fr">
        <TextField {...field('street')} label={t('payments.debit.street')} autoComplete="address-line1" />
        <TextField {...field('house_number')} label={t('payments.debit.house_number')} />
      </Pair>
      <Pair $columns="2fr 3fr">
        <TextField
          {...field('postal_code')}
          label={t('payments.debit.postal_code')}
          autoComplete="postal-code"
        />
        <TextField {...field('city')} label={t('payments.debit.city')} autoComplete="address-level2" />
      </Pair>
      <PhoneCheck form={form} />
      <Authorization form={form} text={quote.mandate} />
      {refusal && (
        <div data-refusal tabIndex={-1}>
          <Notice tone="error">{refusal}</Notice>
          <TextLink $alone to={checkoutPath}>
            {t('payments.debit.other_method')}
          </TextLink>
        </div>
      )}
      <Button type="submit" wide loading={signing.busy}>
        <Icon icon={Lock} size={18} />
        {t('payments.checkout.pay', { price: money(quote) })}
      </Button>
    </Stack>
  );
}
