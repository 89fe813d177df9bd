import { useT } from '@kindling/shared/i18n';
import { contentWidth, fontSize, from } from '@kindling/shared/theme';
import type { ReactNode } from 'react';
import { styled } from 'styled-components';
import { Chip, Chips } from '../../lander/chips';
import { ChoiceForm, SubmitAction } from '../../lander/choice-form';
import { useLanding } from '../../lander/context';
import { Headline } from '../../lander/headline';
import { Wall } from './wall';

const FILTERS = ['everyone', 'female', 'male'] as const;

/** The chips switch walls by CSS alone, so they work before scripts arrive. */
const Form = styled(ChoiceForm)`
  ${contentWidth}
  display: flex;
  flex: 1;
  flex-direction: column;
  gap: 14px;
  padding-block: 4px 16px;

  ${FILTERS.map((filter) => `&:not(:has([value='${filter}']:checked)) [data-wall='${filter}']`).join()} {
    display: none;
  }

  ${from.md} {
    gap: 22px;
    padding-bottom: 28px;
  }
`;

const Top = styled.div`
  display: grid;
  gap: 12px;

  h1 {
    margin-bottom: 4px;
    font-size: clamp(2rem, 5vw, 4rem);
    line-height: 1;
    overflow-wrap: anywhere;
  }

  ${from.md} {
    grid-template-columns: 1fr auto;
    align-items: end;
    gap: 32px;

    p {
      font-size: ${fontSize.name};
    }
  }
`;

/** It comes before the walls: Enter presses a form's first button, and they must not shrink when it arrives. */
const Action = styled(SubmitAction)`
  position: sticky;
  bottom: 16px;
  z-index: 1;
  order: 1;
  box-shadow: 0 0 0 4px var(--ground);

  ${from.md} {
    align-self: center;
    min-width: 360px;
    margin-top: -48px;
    font-size: ${fontSize.name};
  }
`;

export function Gallery(): ReactNode {
  const t = useT();
  const { text } = useLanding();
  return (
    <Form>
      <Top>
        <div>
          <Headline />
          <p>{text('lead')}</p>
        </div>
        <Chips aria-label={t('landers.sought.question')}>
          {FILTERS.map((filter) => (
            <Chip key={filter}>
              <input type="radio" name="looking_for" value={filter} defaultChecked={filter === 'everyone'} />
              {text(filter)}
            </Chip>
          ))}
        </Chips>
      </Top>
      <Action>{text('action')}</Action>
      {FILTERS.map((filter) => (
        <Wall key={filter} gender={filter === 'everyone' ? undefined : filter} />
      ))}
    </Form>
  );
}
