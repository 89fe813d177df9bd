import { useT } from '@kindling/shared/i18n';
import { contentWidth, fontSize, from, radius, size } from '@kindling/shared/theme';
import type { ReactNode } from 'react';
import { styled } from 'styled-components';
import { About, FeaturedPicture, Identity } from './featured';
import { FirstMessage } from './first-message';

const Stage = styled.div`
  --name: 2.5rem;
  display: grid;
  flex: 1;
  grid-template: minmax(240px, 1fr) auto / 100%;

  ${from.md} {
    ${contentWidth}
    --name: clamp(3rem, 6vw, 5rem);
    grid-template: auto / min(42%, 56svh) minmax(0, 500px);
    place-content: center;
    align-items: center;
    gap: clamp(32px, 6vw, 88px);
    padding-block: 8px 32px;
  }
`;

const Picture = styled(FeaturedPicture)`
  width: 100%;
  height: calc(100% + 24px);
  aspect-ratio: auto;
  contain: size;
  border-radius: ${radius.sheet} ${radius.sheet} 0 0;
  mask-image: linear-gradient(#000 70%, transparent 98%);

  ${from.md} {
    height: auto;
    aspect-ratio: 3 / 4;
    border-radius: 400px 400px ${radius.sheet} ${radius.sheet};
    mask-image: none;
  }
`;

const Panel = styled.div`
  position: relative;
  display: grid;
  gap: 12px;
  padding: 0 ${size.gutter} 20px;

  ${from.md} {
    gap: 20px;
    padding: 0;

    > p {
      font-size: ${fontSize.heading};
    }
  }
`;

export function Spotlight(): ReactNode {
  const t = useT();
  return (
    <Stage>
      <Picture />
      <Panel>
        <Identity heading="h1" />
        <About />
        <FirstMessage action={t('landers.member.title')} />
      </Panel>
    </Stage>
  );
}
