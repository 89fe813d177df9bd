import { GENDERS, SOUGHT_GENDERS } from '@kindling/shared/frame';
import { useT } from '@kindling/shared/i18n';
import { INTEREST_ICONS, interestLabel } from '@kindling/shared/profiles';
import type { Interest } from '@kindling/shared/rules';
import { color, fontSize, from, radius, size } from '@kindling/shared/theme';
import { Icon } from '@kindling/shared/ui';
import { RotateCcw } from 'lucide';
import type { ReactNode, SyntheticEvent } from 'react';
import { styled } from 'styled-components';
import { RoundButton } from '../../clip/buttons';
import { ChoiceForm, SubmitAction } from '../../lander/choice-form';
import { ChoicePill, Pills } from '../../lander/choice-pill';
import { useLanding } from '../../lander/context';

const OFFERED: Interest[] = ['coffee', 'music', 'travelling', 'wine', 'movies', 'hiking'];
const STEPS = [1, 2, 3];

/**
 * The styles alone move from one question to the next, so it works before scripts arrive. The answers are
 * checkboxes because an arrow key would pick a radio button, and leave the question, on its way to another.
 */
const Form = styled(ChoiceForm)`
  &:has([name='gender']:checked) {
    --second: var(--accent);
    --restart: grid;
  }

  &:has([name='looking_for']:checked) {
    --third: var(--accent);
  }

  &:has([name='gender']:checked) fieldset:nth-of-type(1),
  &:not(:has([name='gender']:checked)) fieldset:nth-of-type(2),
  &:has([name='looking_for']:checked) fieldset:nth-of-type(2),
  &:not(:has([name='looking_for']:checked)) fieldset:nth-of-type(3) {
    display: none;
  }

  ${from.md} {
    min-height: 300px;
  }
`;

const Progress = styled.div`
  display: flex;
  align-items: center;
  gap: 6px;
  height: ${size.target};

  > span {
    flex: 1;
    height: 4px;
    border-radius: ${radius.pill};
    background: var(--accent);
  }

  > span:nth-child(2) {
    background: var(--second, ${color.sunken});
  }

  > span:nth-child(3) {
    margin-right: 6px;
    background: var(--third, ${color.sunken});
  }

  > [type='reset'] {
    display: var(--restart, none);
  }
`;

const Restart = styled(RoundButton).attrs({ type: 'reset' })``;

const Step = styled.fieldset`
  min-width: 0;
  outline: none;

  &:not(:last-of-type) {
    --pill: ${size.control};
  }

  legend {
    margin-bottom: 16px;
    padding: 0;
    font-size: clamp(1.75rem, 8vw, 2rem);
    font-weight: 800;
    letter-spacing: -0.02em;
    line-height: 1.05;
    overflow-wrap: anywhere;
    text-wrap: balance;
  }

  small {
    display: block;
    margin-bottom: 8px;
    color: ${color.muted};
    font-size: ${fontSize.small};
    font-weight: 700;
    letter-spacing: 0;
  }

  > button {
    width: 100%;
    margin-top: 14px;
  }
`;

/** The question that had the focus is gone. */
function focusNext({ currentTarget }: SyntheticEvent<HTMLElement>): void {
  const next = currentTarget.nextElementSibling;
  if (next instanceof HTMLElement) next.focus({ preventScroll: true });
}

function restart({ currentTarget: { form } }: SyntheticEvent<HTMLButtonElement>): void {
  form?.reset();
  form?.querySelector('fieldset')?.focus({ preventScroll: true });
}

function Question({
  number,
  field,
  children,
}: {
  number: number;
  field: string;
  children: ReactNode;
}): ReactNode {
  const t = useT();
  const { text } = useLanding();
  return (
    <Step tabIndex={-1} onChange={focusNext}>
      <legend>
        <small>{t('landers.transitions.progress', { number, total: STEPS.length })}</small> {text(field)}
      </legend>
      {children}
    </Step>
  );
}

export function Questions({ control }: { control: ReactNode }): ReactNode {
  const t = useT();
  const { text } = useLanding();
  return (
    <Form>
      <Progress>
        {STEPS.map((step) => (
          <span key={step} />
        ))}
        <Restart aria-label={t('landers.transitions.restart')} onClick={restart}>
          <Icon icon={RotateCcw} size={18} />
        </Restart>
        {control}
      </Progress>
      <Question number={1} field="gender">
        <Pills>
          {GENDERS.map((gender) => (
            <ChoicePill key={gender} type="checkbox" name="gender" value={gender}>
              {t(`shared.view.gender.${gender}`)}
            </ChoicePill>
          ))}
        </Pills>
      </Question>
      <Question number={2} field="sought">
        <Pills>
          {SOUGHT_GENDERS.map((sought) => (
            <ChoicePill key={sought} type="checkbox" name="looking_for" value={sought}>
              {text(sought)}
            </ChoicePill>
          ))}
        </Pills>
      </Question>
      <Question number={3} field="interests">
        <Pills>
          {OFFERED.map((interest) => (
            <ChoicePill key={interest} type="checkbox" name="interests" value={interest}>
              <Icon icon={INTEREST_ICONS[interest]} size={18} />
              {interestLabel(t, interest)}
            </ChoicePill>
          ))}
        </Pills>
        <SubmitAction>{text('action')}</SubmitAction>
      </Question>
    </Form>
  );
}
