import { TextAreaField } from '@kindling/shared/forms';
import { useT } from '@kindling/shared/i18n';
import { MAX_ABOUT_LENGTH, tidyAbout, visibleLength } from '@kindling/shared/rules';
import type { ReactNode } from 'react';
import { styled } from 'styled-components';
import type { FieldsProps } from './use-profile-form';

const GrowingField = styled(TextAreaField)`
  min-height: 132px;
  max-height: 50dvh;
  field-sizing: content;
`;

/** A text that is too long is not cut off, so that nothing pasted is lost. */
export function AboutField({ form, labelHidden }: FieldsProps & { labelHidden?: boolean }): ReactNode {
  const t = useT();
  const { about } = form.values;
  const max = MAX_ABOUT_LENGTH;
  const count = visibleLength(tidyAbout(about));
  const tally = t('account.profile.about.count', { count, max });
  return (
    <GrowingField
      label={t('account.profile.about')}
      labelHidden={labelHidden}
      hint={tally}
      error={count > max ? `${t('account.profile.about.too_long', { max })} (${tally})` : form.faults.about}
      dir="auto"
      value={about}
      placeholder={t('account.profile.about.placeholder')}
      onChange={({ target }) => form.edit({ about: target.value })}
    />
  );
}
