import { GENDERS, SOUGHT_GENDERS } from '@kindling/shared/frame';
import { useT } from '@kindling/shared/i18n';
import { session } from '@kindling/shared/session';
import { color, contentWidth, from, onPlum, radius } from '@kindling/shared/theme';
import type { ReactNode } from 'react';
import { styled } from 'styled-components';
import { ChoicePill, Pills } from '../lander/choice-pill';
import { About, FeaturedPicture, Identity } from './featured';
import { FirstMessage } from './first-message';

const Stage = styled.div`
  ${contentWidth}
  display: grid;
  flex: 1;
  grid-template-columns: 100%;
  align-content: center;
  gap: 14px;
  padding-block: 4px 20px;

  h1 {
    font-size: clamp(1.75rem, 4vw, 3rem);
    line-height: 1.05;
  }

  legend {
    margin-bottom: 6px;
    padding: 0;
    font-weight: 700;
  }

  ${from.md} {
    grid-template: auto auto / minmax(0, 480px) min(40%, 420px);
    place-content: center;
    gap: 20px clamp(32px, 7vw, 104px);
    padding-bottom: 32px;
  }
`;

const Card = styled.div`
  ${onPlum}
  display: grid;
  grid-template-columns: auto minmax(0, 1fr);
  align-items: center;
  gap: 14px;
  padding: 12px;
  border-radius: ${radius.sheet};
  background: linear-gradient(150deg, ${color.grape}, ${color.ink});

  > p {
    display: none;
  }

  ${from.md} {
    --name: 2.25rem;
    grid-area: 1 / 2 / 3;
    grid-template-columns: 100%;
    align-content: center;
    justify-items: center;
    gap: 20px;
    padding: 36px;
    text-align: center;

    p {
      justify-content: center;
    }

    > p {
      display: -webkit-box;
    }
  }
`;

const Picture = styled(FeaturedPicture)`
  width: clamp(88px, 19vw, 240px);
  aspect-ratio: 1;
  border: 4px solid ${color.primary};
  border-radius: 50%;
`;

function FirstQuestions(): ReactNode {
  const t = useT();
  return (
    <>
      <fieldset>
        <legend>{t('landers.transitions.gender')}</legend>
        <Pills>
          {GENDERS.map((gender) => (
            <ChoicePill key={gender} type="radio" name="gender" value={gender}>
              {t(`shared.view.gender.${gender}`)}
            </ChoicePill>
          ))}
        </Pills>
      </fieldset>
      <fieldset>
        <legend>{t('landers.sought.question')}</legend>
        <Pills>
          {SOUGHT_GENDERS.map((sought) => (
            <ChoicePill key={sought} type="radio" name="looking_for" value={sought}>
              {t(`landers.sought.${sought}`)}
            </ChoicePill>
          ))}
        </Pills>
      </fieldset>
    </>
  );
}

export function JoinToWrite(): ReactNode {
  const t = useT();
  const isVisitor = !session.user.current;
  return (
    <Stage>
      <h1>{t(isVisitor ? 'landers.member.join' : 'landers.member.title')}</h1>
      <Card>
        <Picture />
        <Identity />
        <About />
      </Card>
      <FirstMessage action={t(isVisitor ? 'landers.home.join' : 'landers.member.action')}>
        {isVisitor && <FirstQuestions />}
      </FirstMessage>
    </Stage>
  );
}
