import { useT } from '@kindling/shared/i18n';
import { MAX_ABOUT_LENGTH, tidyAbout, visibleLength } from '@kindling/shared/rules';
import { color, radius } from '@kindling/shared/theme';
import { FieldError, FieldLabel, Muted } from '@kindling/shared/ui';
import { useId, type ReactNode } from 'react';
import { styled } from 'styled-components';
import type { FieldsProps } from './use-profile-form';

const Area = styled.textarea`
  display: block;
  width: 100%;
  min-height: 132px;
  max-height: 50dvh;
  padding: 12px 14px;
  border: 1.5px solid ${color.border};
  border-radius: ${radius.field};
  background: ${color.surface};
  field-sizing: content;
  resize: vertical;

  &::placeholder {
    color: ${color.muted};
    opacity: 1;
  }

  &[aria-invalid='true'] {
    border: 2px solid ${color.danger};
  }
`;

const Count = styled(Muted)`
  margin-top: 6px;
  font-variant-numeric: tabular-nums;
  text-align: right;
`;

/** A text that is too long is not cut off, so that nothing pasted is lost. */
export function AboutField({ form, labelHidden }: FieldsProps & { labelHidden?: boolean }): ReactNode {
  const t = useT();
  const id = useId();
  const { about } = form.values;
  const count = visibleLength(tidyAbout(about));
  const fault =
    count > MAX_ABOUT_LENGTH
      ? t('account.profile.about.too_long', { max: MAX_ABOUT_LENGTH })
      : form.faults.about;
  return (
    <div>
      <FieldLabel htmlFor={id} $hidden={labelHidden}>
        {t('account.profile.about')}
      </FieldLabel>
      <Area
        id={id}
        dir="auto"
        value={about}
        placeholder={t('account.profile.about.placeholder')}
        aria-invalid={Boolean(fault)}
        aria-describedby={`${id}-count ${id}-fault`}
        onChange={({ target }) => form.edit({ about: target.value })}
      />
      <Count id={`${id}-count`} $small>
        {t('account.profile.about.count', { count, max: MAX_ABOUT_LENGTH })}
      </Count>
      {fault && <FieldError id={`${id}-fault`}>{fault}</FieldError>}
    </div>
  );
}
