import { useIntl, useT } from '@kindling/shared/i18n';
import { INTEREST_ICONS, interestLabel } from '@kindling/shared/profiles';
import { INTERESTS, isSexualInterest, type Interest } from '@kindling/shared/rules';
import { color, fontSize, pressable, radius, size } from '@kindling/shared/theme';
import { FieldLabel, Icon, TextButton } from '@kindling/shared/ui';
import { useState, type ReactNode } from 'react';
import { styled } from 'styled-components';
import type { FieldsProps } from './use-profile-form';

/** A short list starts with these, and with those that were chosen before. */
const COMMON: Interest[] = [
  'animals',
  'coffee',
  'cooking',
  'dancing',
  'hiking',
  'movies',
  'music',
  'reading',
  'sports',
  'travelling',
];

const Chips = styled.div`
  display: flex;
  flex-wrap: wrap;
  gap: 8px;
`;

const Chip = styled.button`
  ${pressable}
  display: flex;
  align-items: center;
  gap: 6px;
  min-height: ${size.target};
  padding: 0 14px 0 12px;
  border: 1.5px solid transparent;
  border-radius: ${radius.pill};
  background: ${color.sunken};
  font-size: ${fontSize.small};
  font-weight: 600;

  &[aria-pressed='true'] {
    background: ${color.text};
    color: ${color.page};

    @media (forced-colors: active) {
      border: 3px solid Highlight;
    }
  }
`;

interface InterestPickerProps extends FieldsProps {
  /** The interests that need consent, in place of the others. */
  sexual?: boolean;
  /** Shows a few, until the member asks for all. */
  short?: boolean;
}

export function InterestPicker({ form, sexual = false, short = false }: InterestPickerProps): ReactNode {
  const t = useT();
  const { locale } = useIntl();
  const chosen = form.values.interests;
  const [few, setFew] = useState(short ? [...COMMON, ...chosen] : undefined);
  const offered = INTERESTS.filter((one) => isSexualInterest(one) === sexual && (few?.includes(one) ?? true))
    .map((interest) => ({ interest, label: interestLabel(t, interest) }))
    .sort((one, other) => one.label.localeCompare(other.label, locale));

  function toggle(interest: Interest): void {
    form.edit({
      interests: chosen.includes(interest) ? chosen.filter((one) => one !== interest) : [...chosen, interest],
    });
  }

  return (
    <fieldset>
      <FieldLabel as="legend">
        {t(sexual ? 'account.profile.interests.sexual' : 'account.profile.interests')}
      </FieldLabel>
      <Chips>
        {offered.map(({ interest, label }) => (
          <Chip
            key={interest}
            type="button"
            aria-pressed={chosen.includes(interest)}
            onClick={() => toggle(interest)}
          >
            <Icon icon={INTEREST_ICONS[interest]} size={18} />
            {label}
          </Chip>
        ))}
      </Chips>
      {short && (
        <TextButton
          $alone
          aria-expanded={!few}
          onClick={() => setFew(few ? undefined : [...COMMON, ...chosen])}
        >
          {t(few ? 'account.profile.interests.all' : 'account.profile.interests.fewer')}
        </TextButton>
      )}
    </fieldset>
  );
}
