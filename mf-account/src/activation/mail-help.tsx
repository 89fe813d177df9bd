import { api, useAction } from '@kindling/shared/http';
import { useT } from '@kindling/shared/i18n';
import { session } from '@kindling/shared/session';
import { Button, Notice, TextButton } from '@kindling/shared/ui';
import { MailCheck } from 'lucide';
import { useEffect, useRef, useState, type ReactNode } from 'react';
import { Form, useForm } from '../recovery/form';
import { NewAddressFields } from '../recovery/new-address-fields';
import { InlineForm } from '../signup/inline-form';

interface AddressFormProps {
  email: string;
  onSent: () => void;
}

function AddressForm({ email, onSent }: AddressFormProps): ReactNode {
  const t = useT();
  const frame = useRef<HTMLDivElement>(null);
  const form = useForm({ email, password: '' }, async (body) => {
    session.user.set((await api('PUT /api/activation-address', { body })).user);
    onSent();
  });
  useEffect(() => frame.current?.querySelector('input')?.focus(), []);

  return (
    <InlineForm as="div" ref={frame}>
      <Form state={form} submitLabel={t('account.activation.correct.submit')}>
        <NewAddressFields form={form} label={t('account.signup.email')} />
      </Form>
    </InlineForm>
  );
}

/** For an activation mail that did not come: sends it again, or to a corrected address. */
export function MailHelp({ email, prominent }: { email: string; prominent?: boolean }): ReactNode {
  const t = useT();
  const [state, setState] = useState<'waiting' | 'correcting' | 'sent'>('waiting');
  const status = useRef<HTMLDivElement>(null);
  const resend = useAction(async () => {
    setState('waiting');
    await api('POST /api/activation-mails');
    setState('sent');
  });
  // A toast would lie behind the modal, and the form that had the focus is gone.
  useEffect(() => status.current?.focus(), [state]);

  if (state === 'correcting') return <AddressForm email={email} onSent={() => setState('sent')} />;
  return (
    <>
      {state === 'sent' && (
        <div ref={status} role="status" tabIndex={-1}>
          <Notice icon={MailCheck}>{t('account.activation.error.sent', { email })}</Notice>
        </div>
      )}
      {resend.error && <Notice tone="error">{resend.error.message}</Notice>}
      <Button
        wide
        variant={prominent ? 'primary' : 'quiet'}
        loading={resend.busy}
        onClick={() => resend.run()}
      >
        {t('account.activation.error.resend')}
      </Button>
      <TextButton $alone onClick={() => setState('correcting')}>
        {t('account.activation.correct')}
      </TextButton>
    </>
  );
}
