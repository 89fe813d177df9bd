import { useIntl, useT } from '@kindling/shared/i18n';
import { INTEREST_ICONS, interestLabel } from '@kindling/shared/profiles';
import { INTERESTS, isSexualInterest, type Interest } from '@kindling/shared/rules';
import { color, fontSize, pressable, radius, size } from '@kindling/shared/theme';
import { Icon } from '@kindling/shared/ui';
import type { ReactNode } from 'react';
import { styled } from 'styled-components';

const Chips = styled.div`
  display: flex;
  flex-wrap: wrap;
  gap: 6px;
`;

const Chip = styled.button.attrs({ type: 'button' })`
  ${pressable}
  display: flex;
  align-items: center;
  gap: 6px;
  min-height: ${size.target};
  padding: 0 14px 0 12px;
  border: 1.5px solid ${color.border};
  border-radius: ${radius.pill};
  font-size: ${fontSize.small};
  font-weight: 600;

  &[aria-pressed='true'] {
    border-color: ${color.text};
    background: ${color.text};
    color: ${color.page};
  }
`;

interface InterestChoiceProps {
  chosen: Interest[];
  onChange: (chosen: Interest[]) => void;
}

/** Sexual interests are not offered: the answers end up in the browser's history. */
export function InterestChoice({ chosen, onChange }: InterestChoiceProps): ReactNode {
  const t = useT();
  const { locale } = useIntl();
  const options = INTERESTS.filter((interest) => !isSexualInterest(interest))
    .map((interest) => ({ interest, label: interestLabel(t, interest) }))
    .sort((a, b) => a.label.localeCompare(b.label, locale));

  function toggle(interest: Interest): void {
    onChange(
      chosen.includes(interest) ? chosen.filter((other) => other !== interest) : [...chosen, interest],
    );
  }

  return (
    <Chips role="group" aria-label={t('members.finder.question.interests')}>
      {options.map(({ interest, label }) => (
        <Chip key={interest} aria-pressed={chosen.includes(interest)} onClick={() => toggle(interest)}>
          <Icon icon={INTEREST_ICONS[interest]} size={16} />
          {label}
        </Chip>
      ))}
    </Chips>
  );
}
