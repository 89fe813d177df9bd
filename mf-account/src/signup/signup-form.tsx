import { useAction } from '@kindling/shared/http';
import { useT } from '@kindling/shared/i18n';
import { PASSWORD_LENGTH } from '@kindling/shared/rules';
import { Button, ChoiceChips, Notice, PasswordField, Stack, TextField } from '@kindling/shared/ui';
import { observer } from 'mobx-react-lite';
import { useLayoutEffect, useRef, useState, type ReactNode, type SyntheticEvent } from 'react';
import { styled } from 'styled-components';
import { DateOfBirthField } from './date-of-birth-field';
import { EmailField } from './email-field';
import { GENDERS, SOUGHT_GENDERS } from '@kindling/shared/frame';
import { MessageField } from './message-field';
import type { SignupStore } from './signup-store';
import { SmallPrint } from './small-print';

const WRONG_CONTROL = 'input[aria-invalid="true"], [aria-invalid="true"] input';

const SubmitButton = styled(Button)`
  margin-top: 8px;
`;

export const SignupForm = observer(function SignupForm({ store }: { store: SignupStore }): ReactNode {
  const t = useT();
  const form = useRef<HTMLFormElement>(null);
  const { draft, faults, handover, lead } = store;
  const [attempts, setAttempts] = useState(0);

  const { run, busy, error } = useAction(async () => {
    await store.createAccount();
    setAttempts(attempts + 1);
  });

  useLayoutEffect(() => form.current?.querySelector<HTMLElement>(WRONG_CONTROL)?.focus(), [attempts]);

  function submit(event: SyntheticEvent): void {
    event.preventDefault();
    run();
  }

  return (
    <form ref={form} method="post" noValidate onSubmit={submit}>
      <Stack $gap={12}>
        {handover.to && (
          <MessageField
            to={handover.to}
            value={draft.signup_message}
            onChange={(value) => store.edit('signup_message', value)}
          />
        )}
        <ChoiceChips
          label={t('account.signup.gender')}
          options={GENDERS.map((value) => ({ value, label: t(`account.signup.gender.${value}`) }))}
          value={draft.gender}
          error={faults.gender}
          onChange={(value) => store.edit('gender', value)}
        />
        <ChoiceChips
          label={t('account.signup.looking_for')}
          options={SOUGHT_GENDERS.map((value) => ({
            value,
            label: t(`account.signup.looking_for.${value}`),
          }))}
          value={draft.looking_for}
          error={faults.looking_for}
          onChange={(value) => store.edit('looking_for', value)}
        />
        <TextField
          label={t('account.signup.name')}
          name="nickname"
          autoComplete="nickname"
          spellCheck={false}
          required
          value={draft.name}
          error={faults.name}
          onChange={(event) => store.edit('name', event.target.value)}
        />
        <EmailField
          label={t('account.signup.email')}
          readOnly={lead !== undefined}
          value={draft.email}
          error={faults.email}
          onChange={(value) => store.edit('email', value)}
        />
        <PasswordField
          label={t('account.signup.password')}
          name="password"
          autoComplete="new-password"
          minLength={PASSWORD_LENGTH.min}
          placeholder={t('account.signup.password.hint', { min: PASSWORD_LENGTH.min })}
          required
          value={draft.password}
          error={faults.password}
          onChange={(event) => store.edit('password', event.target.value)}
        />
        <DateOfBirthField
          value={draft.date_of_birth}
          error={faults.date_of_birth}
          onChange={(value) => store.edit('date_of_birth', value)}
        />
        {error && <Notice tone="error">{error.message}</Notice>}
        <SubmitButton type="submit" loading={busy}>
          {t('account.signup.submit')}
        </SubmitButton>
        <SmallPrint />
      </Stack>
    </form>
  );
});
