import { GENDERS } from '@kindling/shared/frame';
import { useT } from '@kindling/shared/i18n';
import { fontSize, from, radius, shadow } from '@kindling/shared/theme';
import type { ReactNode } from 'react';
import { styled } from 'styled-components';
import { Chip, Chips } from '../../lander/chips';
import { ChoiceForm, SubmitAction } from '../../lander/choice-form';
import { useLanding } from '../../lander/context';
import { readableOn } from '../../lander/frame';
import { Headline } from '../../lander/headline';
import { Collage } from './collage';

const Stage = styled.div`
  position: relative;
  display: grid;
  flex: 1;
  grid-template-columns: minmax(0, 520px);
  place-content: end center;
  padding: 160px 20px 20px;

  ${from.md} {
    align-content: center;
    padding: 48px;
  }
`;

const Card = styled(ChoiceForm)`
  ${readableOn({ dark: false })}
  position: relative;
  display: grid;
  gap: 12px;
  padding: 24px 20px 20px;
  border-radius: ${radius.sheet};
  background: #fff;
  box-shadow: ${shadow.modal};
  text-align: center;

  h1 {
    font-size: clamp(2rem, 5vw, 3.75rem);
    line-height: 1.02;
    overflow-wrap: anywhere;
    text-wrap: balance;
  }

  label {
    flex: 1 1 auto;
    padding-inline: 12px;
    font-size: ${fontSize.small};
  }

  ${from.md} {
    gap: 18px;
    padding: 48px 44px 44px;
    box-shadow: 0 0 120px 60px color-mix(in srgb, var(--ground) 70%, transparent);
    font-size: ${fontSize.name};

    label {
      font-size: ${fontSize.body};
    }
  }
`;

export function CollageLanding(): ReactNode {
  const t = useT();
  const { text } = useLanding();
  return (
    <Stage>
      <Collage />
      <Card>
        <Headline />
        <p>{text('lead')}</p>
        <Chips aria-label={t('landers.collagelanding.question')}>
          {GENDERS.map((gender) => (
            <Chip key={gender}>
              <input type="radio" name="gender" value={gender} />
              {text(gender)}
            </Chip>
          ))}
        </Chips>
        <SubmitAction>{text('action')}</SubmitAction>
      </Card>
    </Stage>
  );
}
