import { color, contentWidth, fontSize, from, radius, shadow } from '@kindling/shared/theme';
import { Icon } from '@kindling/shared/ui';
import { Heart } from 'lucide';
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
  grid-template-columns: minmax(0, 1fr) 44%;
  align-content: center;
  gap: 0 16px;
  padding-block: 8px 20px;

  ${from.md} {
    grid-template-columns: min(36%, 380px) minmax(0, 620px);
    justify-content: center;
    gap: 24px 64px;
    padding-bottom: 32px;
  }
`;

const Words = styled.div`
  align-self: center;
  padding-bottom: 16px;
  overflow-wrap: anywhere;

  h1 {
    margin-bottom: 8px;
    font-size: clamp(1.75rem, 8vw, 2.5rem);
    line-height: 1;
  }

  ${from.md} {
    padding: 0;
    font-size: ${fontSize.name};

    h1 {
      font-size: clamp(2.5rem, 4.6vw, 4rem);
    }
  }
`;

const Snapshot = styled.div`
  z-index: 1;
  align-self: end;
  margin-bottom: -14px;
  padding: 5% 5% 16%;
  background: #fff;
  box-shadow: ${shadow.floating};
  rotate: 4deg;

  ${from.md} {
    grid-area: 1 / 1 / 3;
    align-self: center;
    margin: 0;
    rotate: -5deg;
  }
`;

const Picture = styled(FeaturedPicture)`
  width: 100%;
`;

const Card = styled.div`
  ${paper}
  display: grid;
  grid-column: 1 / -1;
  grid-template-columns: 100%;
  gap: 12px;
  padding: 26px 18px 28px;
  border-radius: ${radius.label};
  background:
    repeating-linear-gradient(-45deg, ${color.coral} 0 16px, #fff 0 28px, ${color.grape} 0 44px, #fff 0 56px)
      bottom / 100% 10px no-repeat,
    #fff;

  && textarea {
    padding: 0;
    border: 0;
    border-radius: 0;
    background: repeating-linear-gradient(transparent 0 33px, ${color.ink} 0 34px) local;
    line-height: 34px;
  }

  ${from.md} {
    grid-column: 2;
    padding: 24px 28px 34px;
  }
`;

const Address = styled.div`
  display: flex;
  align-items: center;

  > span {
    flex: none;
    margin-left: auto;
    padding: 12px 10px;
    border: 3px dotted #fff;
    background: ${color.coral};
    color: #fff;
    line-height: 0;
  }
`;

export function Postcard(): ReactNode {
  const { text } = useLanding();
  return (
    <Stage>
      <Words>
        <Headline />
        <p>{text('lead')}</p>
      </Words>
      <Snapshot>
        <Picture />
      </Snapshot>
      <Card>
        <Address>
          <Identity />
          <span>
            <Icon icon={Heart} filled />
          </span>
        </Address>
        <About />
        <FirstMessage action={text('action')} />
      </Card>
    </Stage>
  );
}
