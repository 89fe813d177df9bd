import type { OwnProfile } from '@kindling/shared/contract';
import { useT } from '@kindling/shared/i18n';
import { session } from '@kindling/shared/session';
import { Button } from '@kindling/shared/ui';
import type { ReactNode } from 'react';
import { FormFrame } from './form-frame';
import { LocationFields } from './location-fields';
import { useProfileForm } from './use-profile-form';
import { WithProfile } from './with-profile';

function Form({ saved }: { saved: OwnProfile }): ReactNode {
  const t = useT();
  const form = useProfileForm('location', saved, () => session.toasts.success(t('account.profile.saved')));
  return (
    <FormFrame form={form}>
      <LocationFields form={form} />
      <div>
        <Button type="submit" variant={form.dirty ? 'primary' : 'quiet'} loading={form.busy}>
          {t('account.location.save')}
        </Button>
      </div>
    </FormFrame>
  );
}

export function LocationForm(): ReactNode {
  return <WithProfile>{(saved) => <Form saved={saved} />}</WithProfile>;
}
