import { useAction } from '@kindling/shared/http';
import { useT } from '@kindling/shared/i18n';
import { pathTo } from '@kindling/shared/router';
import { session } from '@kindling/shared/session';
import { Button, EmptyState, Stack, TextField, TextLink } from '@kindling/shared/ui';
import { LockKeyhole } from 'lucide';
import { observer } from 'mobx-react-lite';
import { useEffect, useEffectEvent, type ReactNode, type SyntheticEvent } from 'react';
import { InlineForm } from './inline-form';
import type { FlowProps } from './signup-flow';

export const InviteGate = observer(function InviteGate({ store, asPage, onLeave }: FlowProps): ReactNode {
  const t = useT();
  const { run, busy, error } = useAction(() => store.checkInvite());
  const checkKnownCode = useEffectEvent(() => {
    if (store.draft.invite && !store.faults.invite) run();
  });
  useEffect(() => checkKnownCode(), []);

  function submit(event: SyntheticEvent): void {
    event.preventDefault();
    run();
  }

  return (
    <EmptyState
      icon={LockKeyhole}
      asPage={asPage}
      title={t('account.signup.closed.title')}
      text={t('account.signup.closed.text', { site: session.site.settings.name })}
    >
      <InlineForm noValidate onSubmit={submit}>
        <Stack $gap={12}>
          <TextField
            label={t('account.signup.invite')}
            autoComplete="off"
            autoCapitalize="characters"
            spellCheck={false}
            required
            value={store.draft.invite}
            error={store.faults.invite ?? error?.message}
            onChange={(event) => store.edit('invite', event.target.value)}
          />
          <Button type="submit" loading={busy}>
            {t('account.signup.continue')}
          </Button>
        </Stack>
      </InlineForm>
      <TextLink $alone to={pathTo('login')} onClick={onLeave}>
        {t('shared.login')}
      </TextLink>
    </EmptyState>
  );
});
