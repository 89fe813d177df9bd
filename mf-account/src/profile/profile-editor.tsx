import type { OwnProfile } from '@kindling/shared/contract';
import { useT } from '@kindling/shared/i18n';
import { session } from '@kindling/shared/session';
import { color, from, layer, radius, shadow, size } from '@kindling/shared/theme';
import { Button } from '@kindling/shared/ui';
import type { ReactNode } from 'react';
import { css, styled } from 'styled-components';
import { AboutField } from './about-field';
import { IdentityFields, PreferenceFields } from './basic-fields';
import { FormFrame } from './form-frame';
import { InterestPicker } from './interest-picker';
import { LocationFields } from './location-fields';
import { Section } from './section';
import { askedTraits, SensitiveFields, TraitFields } from './trait-fields';
import { useProfileForm } from './use-profile-form';

const floating = css`
  position: sticky;
  bottom: calc(${size.dock} + 20px + env(safe-area-inset-bottom));
  z-index: ${layer.bar - 2};
  border-color: ${color.line};
  background: ${color.surface};
  box-shadow: ${shadow.floating};

  ${from.md} {
    bottom: 16px;
  }
`;

/** It follows the member down the page for as long as there is something to save. */
const SaveBar = styled.div<{ $dirty: boolean }>`
  display: flex;
  align-items: center;
  align-self: flex-end;
  gap: 4px;
  padding: 6px;
  border: 1px solid transparent;
  border-radius: ${radius.pill};
  ${({ $dirty }) => $dirty && floating}
`;

export function ProfileEditor({ saved }: { saved: OwnProfile }): ReactNode {
  const t = useT();
  const form = useProfileForm('all', saved, () => session.toasts.success(t('account.profile.saved')));
  return (
    <FormFrame form={form}>
      <Section title={t('account.profile.about')}>
        <AboutField form={form} labelHidden />
        <InterestPicker form={form} short />
      </Section>
      <Section title={t('account.profile.section.basics')} text={t('account.profile.section.basics.text')}>
        <IdentityFields form={form} />
      </Section>
      <Section title={t('account.profile.section.location')}>
        <LocationFields form={form} />
      </Section>
      <Section
        title={t('account.profile.section.preferences')}
        text={t('account.profile.section.preferences.text')}
      >
        <PreferenceFields form={form} />
      </Section>
      {askedTraits().length > 0 && (
        <Section title={t('account.profile.section.traits')}>
          <TraitFields form={form} />
        </Section>
      )}
      <Section title={t('account.profile.section.sensitive')}>
        <SensitiveFields form={form} />
      </Section>
      <SaveBar $dirty={form.dirty}>
        {form.dirty && (
          <Button compact variant="plain" onClick={form.discard}>
            {t('account.profile.discard')}
          </Button>
        )}
        <Button compact type="submit" loading={form.busy}>
          {t('account.profile.save')}
        </Button>
      </SaveBar>
    </FormFrame>
  );
}
