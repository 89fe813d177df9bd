import { radius } from '@kindling/shared/theme';
import { styled } from 'styled-components';

/** A photo in a dialog, uncropped. `$reserved` is the height that the rest of the dialog needs. */
export const WholePhoto = styled.img<{ $reserved: number }>`
  max-width: 100%;
  max-height: max(96px, 100dvh - ${({ $reserved }) => $reserved}px);
  margin-inline: auto;
  border-radius: ${radius.field};
  object-fit: contain;
`;
