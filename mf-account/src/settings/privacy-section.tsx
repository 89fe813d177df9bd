import type { User } from '@kindling/shared/contract';
import { Switch } from '@kindling/shared/forms';
import { api, useAction } from '@kindling/shared/http';
import { useT } from '@kindling/shared/i18n';
import { session } from '@kindling/shared/session';
import { Stack } from '@kindling/shared/ui';
import { useState, type ReactNode } from 'react';
import { ConsentSwitch } from '../profile/consent-switch';
import { Rows, Section } from './section';

type Preference = 'invisible' | 'privacy' | 'public_pages' | 'hide_fictional';

async function save(name: Preference, value: boolean): Promise<void> {
  const { user } = await api('PATCH /api/account', { body: { [name]: value } });
  // Only this one, because the answer to another switch may have overtaken it.
  session.user.update({ [name]: user[name] });
  // Fictional profiles leave or rejoin these lists and their badges. A failure is made up for by the next poll.
  if (name === 'hide_fictional') void Promise.allSettled([session.chats.refresh(), session.likes.refresh()]);
}

function PreferenceSwitch({
  user,
  name,
  hint,
}: {
  user: User;
  name: Preference;
  hint?: string | undefined;
}): ReactNode {
  const t = useT();
  const [wanted, setWanted] = useState(false);
  const { run, busy } = useAction((value: boolean) => {
    setWanted(value);
    return save(name, value).catch((error: unknown) => session.toasts.error(error));
  });
  return (
    <Switch
      label={t(`account.settings.switch.${name}`)}
      hint={hint ?? t(`account.settings.switch.${name}.hint`)}
      checked={busy ? wanted : user[name]}
      busy={busy}
      onChange={run}
    />
  );
}

export function PrivacySection({ user }: { user: User }): ReactNode {
  const t = useT();
  const overruled = user.public_pages && (user.invisible || user.privacy);
  return (
    <Section id="privacy" title={t('account.settings.privacy')}>
      <Rows>
        <PreferenceSwitch user={user} name="invisible" />
        <PreferenceSwitch user={user} name="privacy" />
        <PreferenceSwitch
          user={user}
          name="public_pages"
          hint={overruled ? t('account.settings.switch.public_pages.overruled') : undefined}
        />
        {(session.site.settings.has_fictional_profiles || user.hide_fictional) && (
          <PreferenceSwitch user={user} name="hide_fictional" />
        )}
        <Stack $gap={12}>
          <ConsentSwitch />
        </Stack>
      </Rows>
    </Section>
  );
}
