import { useT } from '@kindling/shared/i18n';
import { Button, Notice, Stack, TextField } from '@kindling/shared/ui';
import { MessageSquareText } from 'lucide';
import { useLayoutEffect, useRef, type KeyboardEvent, type ReactNode } from 'react';
import { generalMessage, type Mandate } from './use-mandate';

export function PhoneCheck({ form: { field, sent, sending } }: { form: Mandate }): ReactNode {
  const t = useT();
  const code = useRef<HTMLInputElement>(null);
  const refusal = generalMessage(sending.error);

  useLayoutEffect(() => {
    if (sent) code.current?.focus();
  }, [sent]);

  function sendOnEnter(event: KeyboardEvent): void {
    if (event.key !== 'Enter') return;
    event.preventDefault();
    sending.run();
  }

  return (
    <Stack $gap={12}>
      <TextField
        {...field('phone')}
        label={t('payments.debit.phone')}
        hint={t('payments.debit.phone.hint')}
        type="tel"
        autoComplete="tel"
        enterKeyHint="send"
        onKeyDown={sendOnEnter}
      />
      <Button variant="secondary" loading={sending.busy} onClick={() => sending.run()}>
        {t(sent ? 'payments.debit.send_again' : 'payments.debit.send')}
      </Button>
      {refusal && <Notice tone="error">{refusal}</Notice>}
      {sent && !sending.error && (
        <div role="status">
          <Notice icon={MessageSquareText}>{t('payments.debit.sent', sent)}</Notice>
        </div>
      )}
      <TextField
        {...field('sms_code')}
        ref={code}
        label={t('payments.debit.sms_code')}
        inputMode="numeric"
        autoComplete="one-time-code"
      />
    </Stack>
  );
}
