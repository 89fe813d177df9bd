import { useAction } from '@kindling/shared/http';
import { useT } from '@kindling/shared/i18n';
import { PASSWORD_LENGTH } from '@kindling/shared/rules';
import { session } from '@kindling/shared/session';
import { Button, ChoiceChips, Notice, PasswordField, Stack, TextField } from '@kindling/shared/ui';
import { useEffect, useRef, useState, type ReactNode, type SyntheticEvent } from 'react';
import { styled } from 'styled-components';
import { createAccount, EMPTY_DRAFT, type Draft, type Faults } from './create-account';
import { DateOfBirthField } from './date-of-birth-field';
import { SmallPrint } from './small-print';

const GENDERS = ['female', 'male'] as const;
const SOUGHT_GENDERS = ['female', 'male', 'everyone'] as const;
const WRONG_CONTROL = 'input[aria-invalid="true"], [aria-invalid="true"] input';

const SubmitButton = styled(Button)`
  margin-top: 8px;
`;

/** Logs the new member in, which is how whatever shows it knows that it is done. */
export function SignupForm(): ReactNode {
  const t = useT();
  const form = useRef<HTMLFormElement>(null);
  const [draft, setDraft] = useState(EMPTY_DRAFT);
  const [faults, setFaults] = useState<Faults>({});
  const [refusals, setRefusals] = useState(0);

  const { run, busy, error } = useAction(async () => {
    const outcome = await createAccount(draft);
    if ('user' in outcome) {
      session.user.set(outcome.user);
    } else {
      setFaults(outcome.faults);
      setRefusals(refusals + 1);
    }
  });

  useEffect(() => form.current?.querySelector<HTMLElement>(WRONG_CONTROL)?.focus(), [refusals]);

  function edit<Field extends keyof Draft>(field: Field, value: Draft[Field]): void {
    setDraft((typed) => ({ ...typed, [field]: value }));
    setFaults((shown) => ({ ...shown, [field]: undefined }));
  }

  function submit(event: SyntheticEvent): void {
    event.preventDefault();
    run();
  }

  return (
    <form ref={form} method="post" noValidate onSubmit={submit}>
      <Stack $gap={12}>
        <ChoiceChips
          label={t('account.signup.gender')}
          options={GENDERS.map((value) => ({ value, label: t(`account.signup.gender.${value}`) }))}
          value={draft.gender}
          error={faults.gender}
          onChange={(value) => edit('gender', value)}
        />
        <ChoiceChips
          label={t('account.signup.looking_for')}
          options={SOUGHT_GENDERS.map((value) => ({
            value,
            label: t(`account.signup.looking_for.${value}`),
          }))}
          value={draft.looking_for}
          error={faults.looking_for}
          onChange={(value) => edit('looking_for', value)}
        />
        <TextField
          label={t('account.signup.name')}
          name="nickname"
          autoComplete="nickname"
          spellCheck={false}
          required
          value={draft.name}
          error={faults.name}
          onChange={(event) => edit('name', event.target.value)}
        />
        {/* Members log in with their address, so that is what a password manager must keep. */}
        <TextField
          label={t('account.signup.email')}
          name="email"
          type="email"
          autoComplete="username"
          required
          value={draft.email}
          error={faults.email}
          onChange={(event) => edit('email', event.target.value)}
        />
        <PasswordField
          label={t('account.signup.password')}
          name="password"
          autoComplete="new-password"
          placeholder={t('account.signup.password.hint', { min: PASSWORD_LENGTH.min })}
          required
          value={draft.password}
          error={faults.password}
          onChange={(event) => edit('password', event.target.value)}
        />
        <DateOfBirthField
          value={draft.date_of_birth}
          error={faults.date_of_birth}
          onChange={(value) => edit('date_of_birth', value)}
        />
        {error && <Notice tone="error">{error.message}</Notice>}
        <SubmitButton type="submit" loading={busy}>
          {t('account.signup.submit')}
        </SubmitButton>
        <SmallPrint />
      </Stack>
    </form>
  );
}
