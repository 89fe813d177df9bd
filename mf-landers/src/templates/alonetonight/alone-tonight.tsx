import { color, contentWidth, fontSize, from, size } from '@kindling/shared/theme';
import type { ReactNode } from 'react';
import { styled } from 'styled-components';
import { useLanding } from '../../lander/context';
import { Headline } from '../../lander/headline';
import { MainAction } from '../../lander/main-action';
import { Night } from './night';

const Dusk = styled.div`
  display: flex;
  flex: 1;
  background: linear-gradient(transparent 20%, color-mix(in srgb, ${color.glow} 32%, transparent));
`;

/** Pointing at an answer puts out the light in the other window. */
const Street = styled.div`
  ${contentWidth}
  display: grid;
  grid-template: 1fr auto / 100%;
  gap: 32px;
  padding-bottom: ${size.gutter};
  text-align: center;

  h1 {
    margin-bottom: 14px;
    font-size: clamp(2.25rem, 11vw, 2.75rem);
    line-height: 1;
    overflow-wrap: anywhere;
    text-wrap: balance;
  }

  p {
    color: ${color.muted};
    font-size: 1.0625rem;
  }

  ${from.md} {
    grid-template: 1fr / 1.3fr 1fr;
    gap: 56px;
    padding-bottom: 40px;
    text-align: start;

    > :last-child {
      align-self: center;
    }

    h1 {
      margin-bottom: 24px;
      font-size: clamp(3rem, 6.5vw, 5.5rem);
    }

    p {
      font-size: ${fontSize.heading};
    }

    &:has([data-answer='female']:is(:hover, :focus-visible)) [data-window='male'],
    &:has([data-answer='male']:is(:hover, :focus-visible)) [data-window='female'] {
      filter: brightness(0.3) saturate(0.5);
    }
  }
`;

const Answers = styled.div`
  display: grid;
  grid-template-columns: 1fr 1fr;
  gap: 12px;
  margin-top: clamp(24px, 3vw, 36px);

  > :last-child {
    grid-column: span 2;
  }
`;

export function AloneTonight(): ReactNode {
  const { text } = useLanding();
  return (
    <Dusk>
      <Street>
        <Night />
        <div>
          <Headline />
          <p>{text('lead')}</p>
          <p>{text('question')}</p>
          <Answers role="group" aria-label={text('question')}>
            {(['female', 'male'] as const).map((sought) => (
              <MainAction key={sought} data-answer={sought} choices={{ looking_for: sought }}>
                {text(sought)}
              </MainAction>
            ))}
            <MainAction $outline choices={{ looking_for: 'everyone' }}>
              {text('action')}
            </MainAction>
          </Answers>
        </div>
      </Street>
    </Dusk>
  );
}
