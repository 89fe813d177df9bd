import type { InputOf } from '@kindling/shared/contract';
import { TextAreaField } from '@kindling/shared/forms';
import { api, useAction } from '@kindling/shared/http';
import { useT } from '@kindling/shared/i18n';
import { REPORT_REASONS } from '@kindling/shared/rules';
import { session } from '@kindling/shared/session';
import { color, fontSize, size } from '@kindling/shared/theme';
import { Button, FieldError, Notice, SelectField, Stack, TextField } from '@kindling/shared/ui';
import {
  useId,
  useLayoutEffect,
  useRef,
  useState,
  type ComponentProps,
  type ReactNode,
  type SyntheticEvent,
} from 'react';
import { styled } from 'styled-components';

const Declaration = styled.label`
  display: flex;
  align-items: center;
  gap: 12px;
  min-height: ${size.target};
  font-size: ${fontSize.small};

  input {
    flex: none;
    width: 24px;
    height: 24px;
    accent-color: ${color.link};
  }
`;

type Complaint = Required<InputOf<'POST /api/complaints'>['body']>;
type Wiring = Pick<ComponentProps<typeof TextField>, 'name' | 'error'> & {
  value: string;
  onChange: (event: { target: { value: string } }) => void;
};

export interface Receipt {
  reference: number;
  email: string;
}

export function ComplaintForm({ onSent }: { onSent: (receipt: Receipt) => void }): ReactNode {
  const t = useT();
  const faultId = useId();
  const form = useRef<HTMLFormElement>(null);
  const email = session.user.current?.email ?? '';
  const [typed, setTyped] = useState<Complaint>({
    reason: '',
    location: '',
    details: '',
    name: '',
    email,
    good_faith: false,
  });
  const [sent, setSent] = useState(typed);
  const { run, busy, error } = useAction(async () => {
    setSent(typed);
    const { reference } = await api('POST /api/complaints', { body: typed });
    onSent({ reference, email: typed.email.trim() });
  });
  useLayoutEffect(() => form.current?.querySelector<HTMLElement>('[aria-invalid="true"]')?.focus(), [error]);

  const faultOf = (name: keyof Complaint): string | undefined =>
    typed[name] === sent[name] ? error?.fields[name] : undefined;
  const wire = (name: Exclude<keyof Complaint, 'good_faith'>): Wiring => ({
    name,
    value: typed[name],
    error: faultOf(name),
    onChange: ({ target: { value } }) => setTyped((before) => ({ ...before, [name]: value })),
  });
  const undeclared = faultOf('good_faith');

  function submit(event: SyntheticEvent): void {
    event.preventDefault();
    run();
  }
  return (
    <form ref={form} method="post" noValidate onSubmit={submit}>
      <Stack>
        <SelectField label={t('shared.reporting.reason')} {...wire('reason')}>
          <option value="">{t('shared.reporting.reason_required')}</option>
          {REPORT_REASONS.map((reason) => (
            <option key={reason} value={reason}>
              {t(`shared.reporting.reason.${reason}`)}
            </option>
          ))}
        </SelectField>
        <TextField
          label={t('shell.complaints.location')}
          hint={t('shell.complaints.location_hint')}
          {...wire('location')}
        />
        <TextAreaField
          rows={5}
          label={t('shell.complaints.details')}
          hint={t('shell.complaints.details_hint')}
          {...wire('details')}
        />
        {typed.reason === 'minor' && <Notice>{t('shell.complaints.anonymous')}</Notice>}
        <TextField label={t('shell.complaints.name')} autoComplete="name" {...wire('name')} />
        <TextField
          type="email"
          label={t('shell.complaints.email')}
          hint={t('shell.complaints.email_hint')}
          autoComplete="email"
          {...wire('email')}
        />
        <div>
          <Declaration>
            <input
              type="checkbox"
              checked={typed.good_faith}
              aria-invalid={Boolean(undeclared)}
              aria-describedby={undeclared && faultId}
              onChange={({ target }) => setTyped({ ...typed, good_faith: target.checked })}
            />
            {t('shell.complaints.good_faith')}
          </Declaration>
          {undeclared && <FieldError id={faultId}>{undeclared}</FieldError>}
        </div>
        {error && Object.keys(error.fields).length === 0 && <Notice tone="error">{error.message}</Notice>}
        <Button type="submit" loading={busy}>
          {t('shell.complaints.send')}
        </Button>
      </Stack>
    </form>
  );
}
