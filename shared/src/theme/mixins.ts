import { css } from 'styled-components';
import { color, motion, size } from './tokens';

/** Centres a block at the content's width, with the phone's gutter. */
export const contentWidth = css`
  width: min(100% - 2 * ${size.gutter}, ${size.content});
  margin-inline: auto;
`;

/** For a purple ground: whatever is inside reads on it, in both schemes. */
export const onPlum = css`
  --text: ${color.onPlum};
  --muted: ${color.onPlumMuted};
  --link: ${color.secondary};
  --focus: ${color.primary};
  --sunken: #ffffff1f;
  color: ${color.text};
`;

/** For a dialog or a menu that opens from a purple ground: back to the page's own colours. */
export const onPage = css`
  --text: var(--page-text);
  --muted: var(--page-muted);
  --link: var(--page-link);
  --focus: var(--page-focus);
  --sunken: var(--page-sunken);
  color: ${color.text};
`;

export const pressable = css`
  transition:
    scale ${motion.press},
    background-color ${motion.fade};

  &:active:not(:disabled) {
    scale: 0.97;
  }
`;

/** For a radio button that covers its label, so that all of the label can be pressed and shows the focus. */
export const covering = css`
  position: absolute;
  inset: 0;
  width: 100%;
  height: 100%;
  margin: 0;
  border-radius: inherit;
  appearance: none;
  cursor: pointer;
`;

export const truncated = css`
  overflow: hidden;
  text-overflow: ellipsis;
  white-space: nowrap;
`;

/** Read out, but not shown. */
export const visuallyHidden = css`
  position: absolute;
  width: 1px;
  height: 1px;
  overflow: hidden;
  clip-path: inset(50%);
  white-space: nowrap;
`;
