import { useT } from '@kindling/shared/i18n';
import { INTEREST_ICONS, interestLabel } from '@kindling/shared/profiles';
import type { Interest } from '@kindling/shared/rules';
import {
  color,
  contentWidth,
  fontSize,
  from,
  pressable,
  radius,
  visuallyHidden,
} from '@kindling/shared/theme';
import { Icon } from '@kindling/shared/ui';
import { ArrowRight, CircleCheck } from 'lucide';
import type { ReactNode } from 'react';
import { styled } from 'styled-components';
import { ChoiceForm, SubmitAction } from '../../lander/choice-form';
import { useLanding } from '../../lander/context';
import { Headline } from '../../lander/headline';

const OFFERED: Interest[] = [
  'coffee',
  'music',
  'travelling',
  'cooking',
  'wine',
  'hiking',
  'movies',
  'animals',
  'art',
];

const Form = styled(ChoiceForm)`
  ${contentWidth}
  display: grid;
  flex: 1;
  grid-template-rows: auto 1fr auto;
  gap: 20px;
  padding-block: 8px 20px;

  h1 {
    margin-bottom: 10px;
    font-size: clamp(2.25rem, 11vw, 2.75rem);
    line-height: 1;
    overflow-wrap: anywhere;
  }

  ${from.md} {
    grid-template: auto auto / 1fr min(50%, 520px);
    align-content: center;
    gap: 28px 56px;
    padding-block: 16px 56px;
    font-size: ${fontSize.heading};

    h1 {
      margin-bottom: 20px;
      font-size: clamp(3rem, 6.5vw, 5.5rem);
    }

    > div {
      align-self: end;
    }

    > fieldset {
      grid-area: 1 / 2 / 3;
    }

    > button {
      place-self: start;
      font-size: ${fontSize.name};
    }
  }
`;

const Tiles = styled.fieldset`
  display: grid;
  grid-template-columns: repeat(3, minmax(0, 1fr));
  align-content: start;
  gap: clamp(8px, 1.2vw, 14px);
`;

const Tile = styled.label`
  ${pressable}
  position: relative;
  display: grid;
  place-content: center;
  justify-items: center;
  gap: 10px;
  aspect-ratio: 1 / 1.08;
  padding: 4px;
  border-radius: ${radius.card};
  background: #fff;
  color: ${color.ink};
  font-size: clamp(0.875rem, 3.8vw, 1.125rem);
  font-weight: 700;
  line-height: 1.1;
  overflow-wrap: anywhere;
  text-align: center;
  cursor: pointer;

  input {
    ${visuallyHidden}
  }

  > :last-child {
    position: absolute;
    top: 8px;
    right: 8px;
    opacity: 0;
  }

  &:has(:checked) {
    background: ${color.ink};
    color: ${color.primary};

    > :last-child {
      opacity: 1;
    }
  }

  &:has(:focus-visible) {
    outline: 3px solid ${color.focus};
    outline-offset: 2px;
  }
`;

export function IconsLanding(): ReactNode {
  const t = useT();
  const { text } = useLanding();
  return (
    <Form>
      <div>
        <Headline />
        <p>{text('lead')}</p>
      </div>
      <Tiles aria-label={text('headline')}>
        {OFFERED.map((interest) => (
          <Tile key={interest}>
            <input type="checkbox" name="interests" value={interest} />
            <Icon icon={INTEREST_ICONS[interest]} size={36} />
            {interestLabel(t, interest)}
            <Icon icon={CircleCheck} size={20} />
          </Tile>
        ))}
      </Tiles>
      <SubmitAction>
        {text('action')}
        <Icon icon={ArrowRight} size={20} />
      </SubmitAction>
    </Form>
  );
}
