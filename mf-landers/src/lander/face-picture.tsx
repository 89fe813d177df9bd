import { FictionalLabel } from '@kindling/shared/profiles';
import type { ReactNode } from 'react';
import { styled } from 'styled-components';
import type { Face } from './faces';

const Frame = styled.span`
  position: relative;
  display: block;
  overflow: hidden;
  container-type: inline-size;
  background: var(--sunken);

  img {
    position: absolute;
    width: 100%;
    height: 100%;
    object-fit: cover;
    object-position: 50% 25%;
  }
`;

const Label = styled(FictionalLabel)`
  position: absolute;
  top: var(--label-inset, 6px);
  left: var(--label-inset, 6px);
  max-width: calc(100% - 12px);
  padding-inline: 6px;
  overflow-wrap: anywhere;

  /* On a small tile, the word needs the room. */
  @container (width < 130px) {
    padding-inline: 4px;
    font-size: 0.75rem;

    svg {
      display: none;
    }
  }
`;

interface FacePictureProps {
  face: Face;
  large?: boolean;
  /** For what may never come on screen, or can wait for the page's main picture. */
  lazy?: boolean;
  className?: string;
}

/** Fills the size that it is given, and carries the label of a fictional profile. */
export function FacePicture({ face, large, lazy, className }: FacePictureProps): ReactNode {
  return (
    <Frame className={className}>
      <img
        src={large ? face.picture : face.thumbnail}
        alt=""
        loading={lazy ? 'lazy' : 'eager'}
        fetchPriority={lazy ? 'low' : undefined}
        draggable={false}
      />
      {face.profile?.fictional && <Label />}
    </Frame>
  );
}
