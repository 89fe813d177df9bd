import type { OwnProfile } from '@kindling/shared/contract';
import { useT } from '@kindling/shared/i18n';
import { Button, Stack } from '@kindling/shared/ui';
import { observer } from 'mobx-react-lite';
import type { ReactNode } from 'react';
import { AboutField } from './about-field';
import { Album } from './album/album';
import { ownAlbum } from './album/album-store';
import { FormFrame } from './form-frame';
import { InterestPicker } from './interest-picker';
import { LocationFields } from './location-fields';
import { SensitiveFields, TraitFields } from './trait-fields';
import { useProfileForm } from './use-profile-form';
import { WithProfile } from './with-profile';

interface StepProps {
  onDone: () => void;
}

function StepForm({
  step,
  saved,
  onDone,
}: StepProps & { step: 'about' | 'personal'; saved: OwnProfile }): ReactNode {
  const t = useT();
  const form = useProfileForm(step, saved, onDone);
  return (
    <FormFrame form={form}>
      {step === 'about' ? (
        <>
          <AboutField form={form} />
          <InterestPicker form={form} short />
        </>
      ) : (
        <>
          <LocationFields form={form} />
          <TraitFields form={form} />
          <SensitiveFields form={form} />
        </>
      )}
      <Button wide type="submit" loading={form.busy}>
        {t('account.profile.continue')}
      </Button>
    </FormFrame>
  );
}

/** Continuing waits for the uploads, so that no refusal goes unseen. */
export const PhotoStep = observer(function PhotoStep({ onDone }: StepProps): ReactNode {
  const t = useT();
  return (
    <Stack>
      <Album />
      <Button wide loading={ownAlbum().uploads.length > 0} onClick={onDone}>
        {t('account.profile.continue')}
      </Button>
    </Stack>
  );
});

export function AboutStep({ onDone }: StepProps): ReactNode {
  return <WithProfile>{(saved) => <StepForm step="about" saved={saved} onDone={onDone} />}</WithProfile>;
}

export function PersonalStep({ onDone }: StepProps): ReactNode {
  return <WithProfile>{(saved) => <StepForm step="personal" saved={saved} onDone={onDone} />}</WithProfile>;
}
