import { fontSize, pressable, truncated } from '@kindling/shared/theme';
import type { ReactNode } from 'react';
import { styled } from 'styled-components';
import { useLanding } from '../../lander/context';
import { FacePicture } from '../../lander/face-picture';
import { chooseFaces } from '../../lander/faces';

const CIRCLES = 5;

const Row = styled.div`
  display: grid;
  grid-template-columns: repeat(${CIRCLES}, minmax(0, 84px));
  align-items: start;
  gap: 10px;

  button {
    ${pressable}
    font-size: ${fontSize.caption};
    font-weight: 700;
  }
`;

const Circle = styled(FacePicture)`
  aspect-ratio: 1;
  margin: 4px;
  border-radius: 50%;
  outline: 2px solid var(--ring);
  outline-offset: 2px;
`;

const Name = styled.span`
  ${truncated}
  display: block;
  padding-top: 3px;
`;

/** A circle has no room for a label, so fictional profiles are in the feed only. */
export function Circles(): ReactNode {
  const landing = useLanding();
  const profiles = landing.profiles.filter(({ fictional }) => !fictional).reverse();
  const faces = chooseFaces({ ...landing, profiles, lander: { ...landing.lander, pictures: [] } }, CIRCLES);
  return (
    <Row>
      {faces.map((face, place) =>
        face.profile ? (
          <button key={place} name="liked" value={face.profile.id}>
            <Circle face={face} lazy />
            <Name>{face.profile.name}</Name>
          </button>
        ) : (
          <Circle key={place} face={face} lazy />
        ),
      )}
    </Row>
  );
}
