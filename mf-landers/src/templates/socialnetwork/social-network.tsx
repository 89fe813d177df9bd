import { contentWidth, fontSize, from, media, size } from '@kindling/shared/theme';
import type { ReactNode } from 'react';
import { styled } from 'styled-components';
import { ChoiceForm, SubmitAction } from '../../lander/choice-form';
import { useLanding } from '../../lander/context';
import { chooseFaces } from '../../lander/faces';
import { readableOn } from '../../lander/frame';
import { Headline } from '../../lander/headline';
import { Circles } from './circles';
import { ProfilePost, SitePost } from './post';

const POSTS = 6;
const SITE_POSTS = ['post1', 'post2', 'post3'];

const Form = styled(ChoiceForm)`
  display: flex;
  flex: 1;
  flex-direction: column;

  ${from.md} {
    ${contentWidth}
    display: grid;
    grid-template-columns: minmax(0, 5fr) minmax(0, 7fr);
    align-items: start;
    gap: 56px;
    padding-block: 8px 48px;
  }
`;

/** On a phone its parts stand above and below the feed; on a desktop it stays beside it. */
const Side = styled.div`
  display: contents;

  ${from.md} {
    position: sticky;
    top: 96px;
    display: grid;
    gap: 32px;
    margin-top: 56px;
  }
`;

const Intro = styled.div`
  --ring: var(--accent);
  display: grid;
  gap: 20px;

  h1 {
    font-size: clamp(1.75rem, 5vw, 4.25rem);
    line-height: 1.02;
    overflow-wrap: anywhere;
  }

  ${media.phone} {
    ${readableOn({ dark: false })}
    --ring: var(--ground);
    gap: 8px;
    padding: ${size.gutter} ${size.gutter} 10px;
    background: #fff;
  }

  ${from.md} {
    font-size: ${fontSize.heading};
  }
`;

const Bar = styled.div`
  display: grid;

  ${media.phone} {
    ${readableOn({ dark: false })}
    position: sticky;
    bottom: 0;
    z-index: 1;
    order: 1;
    padding: 12px ${size.gutter};
    background: #fff;
    box-shadow: 0 -2px 10px #2a12401a;
  }

  ${from.md} {
    max-width: 320px;
    font-size: ${fontSize.name};
  }
`;

const Feed = styled.div`
  ${readableOn({ dark: false })}
  display: grid;
  flex: 1;
  grid-template-columns: repeat(auto-fill, minmax(min(100%, 270px), 1fr));
  gap: 12px;

  ${media.phone} {
    padding: 12px;
    background: #f6eee4;
  }

  ${from.md} {
    gap: 20px;
  }
`;

export function SocialNetwork(): ReactNode {
  const landing = useLanding();
  const { text } = landing;
  const faces = chooseFaces(landing, POSTS);
  const unnamed = faces.filter(({ profile }) => !profile);
  return (
    <Form>
      {/* Enter on a heart presses a form's first button, which must not be a profile. */}
      <button hidden />
      <Side>
        <Intro>
          <Headline />
          <p>{text('lead')}</p>
          <Circles />
        </Intro>
        <Bar>
          <SubmitAction>{text('action')}</SubmitAction>
        </Bar>
      </Side>
      <Feed>
        {faces.map((face, place) => {
          const isFirst = place === 0;
          const post = { picture: isFirst ? face.picture : face.thumbnail, isFirst };
          if (face.profile) return <ProfilePost key={place} profile={face.profile} {...post} />;
          const field = SITE_POSTS[unnamed.indexOf(face)];
          return field && <SitePost key={place} words={text(field)} {...post} />;
        })}
      </Feed>
    </Form>
  );
}
