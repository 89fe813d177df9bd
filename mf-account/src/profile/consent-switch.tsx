import type { OwnProfile } from '@kindling/shared/contract';
import { Switch } from '@kindling/shared/forms';
import { useAction } from '@kindling/shared/http';
import { useT } from '@kindling/shared/i18n';
import { isSexualInterest } from '@kindling/shared/rules';
import { session } from '@kindling/shared/session';
import { Button, Dialog, EmptyState, Notice } from '@kindling/shared/ui';
import { ShieldCheck } from 'lucide';
import { useState, type ReactNode } from 'react';
import { ownProfile } from './profile-store';
import { WithProfile } from './with-profile';

export function SavedConsentSwitch({ profile }: { profile: OwnProfile }): ReactNode {
  const t = useT();
  const [asking, setAsking] = useState(false);
  const { run, busy, error } = useAction(async (consent: boolean) => {
    await ownProfile().save({ sensitive_consent: consent });
    setAsking(false);
  });
  const wouldErase = profile.sexuality !== null || profile.interests.some(isSexualInterest);
  const failure = error && <Notice tone="error">{error.message}</Notice>;
  const title = t('account.profile.consent.withdraw.title');

  return (
    <>
      <Switch
        label={t('account.profile.consent')}
        hint={t('account.profile.consent.hint', { site: session.site.settings.name })}
        checked={profile.sensitive_consent}
        busy={busy}
        onChange={(consent) => (!consent && wouldErase ? setAsking(true) : run(consent))}
      />
      {asking ? (
        <Dialog label={title} onClose={() => setAsking(false)}>
          <EmptyState icon={ShieldCheck} title={title} text={t('account.profile.consent.withdraw.text')}>
            {failure}
            <Button wide variant="secondary" onClick={() => setAsking(false)}>
              {t('account.profile.cancel')}
            </Button>
            <Button wide loading={busy} onClick={() => run(false)}>
              {t('account.profile.consent.withdraw')}
            </Button>
          </EmptyState>
        </Dialog>
      ) : (
        failure
      )}
    </>
  );
}

/** Gives or withdraws the consent for sexuality and sexual interests, at once. */
export function ConsentSwitch(): ReactNode {
  return <WithProfile>{(saved) => <SavedConsentSwitch profile={saved} />}</WithProfile>;
}
