import { color, contentWidth, fontSize, from, radius } from '@kindling/shared/theme';
import type { ReactNode } from 'react';
import { styled } from 'styled-components';
import { useLanding } from '../../lander/context';
import { Headline } from '../../lander/headline';
import { About, FeaturedPicture, Identity, paper } from '../../member/featured';
import { FirstMessage } from '../../member/first-message';

const Stage = styled.div`
  ${contentWidth}
  display: grid;
  flex: 1;
  grid-template: auto 1fr / 100%;
  gap: 16px;
  padding-block: 4px 20px;

  h1 {
    margin-bottom: 6px;
    font-size: clamp(2rem, 9vw, 2.75rem);
    line-height: 1;
  }

  > :first-child {
    overflow-wrap: anywhere;
  }

  ${from.md} {
    grid-template: auto / minmax(0, 380px) min(54%, 540px);
    justify-content: center;
    align-items: center;
    gap: 64px;
    padding-bottom: 32px;

    h1 {
      margin-bottom: 20px;
      font-size: clamp(3rem, 6.5vw, 5.5rem);
    }

    h1 + p {
      font-size: ${fontSize.heading};
    }
  }
`;

const Window = styled.div`
  ${paper}
  display: grid;
  grid-template: 1fr auto / 100%;
  gap: 14px;
  padding: 14px;

  && textarea {
    border-radius: ${radius.card} ${radius.card} 4px;
  }

  ${from.md} {
    padding: 20px;
  }
`;

const Partner = styled.div`
  display: grid;
  align-content: center;
  justify-items: center;
  gap: 8px;
  padding: 16px;
  border-radius: ${radius.card};
  background: color-mix(in srgb, var(--ground) 14%, #fff);
  color: ${color.ink};
  text-align: center;

  p {
    justify-content: center;
  }
`;

const Picture = styled(FeaturedPicture)`
  width: clamp(104px, 15svh, 168px);
  aspect-ratio: 1;
  border: 4px solid #fff;
  border-radius: 50% 50% 50% 10px;
`;

export function EmptyChat(): ReactNode {
  const { text } = useLanding();
  return (
    <Stage>
      <div>
        <Headline />
        <p>{text('lead')}</p>
      </div>
      <Window>
        <Partner>
          <Picture />
          <Identity />
          <About />
        </Partner>
        <FirstMessage action={text('action')} />
      </Window>
    </Stage>
  );
}
