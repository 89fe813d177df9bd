import { session } from '@kindling/shared/session';
import { color, layer, motion } from '@kindling/shared/theme';
import { observer } from 'mobx-react-lite';
import { useEffect, useState, type ReactNode } from 'react';
import { keyframes, styled } from 'styled-components';

/** A shorter wait shows nothing. */
const THROTTLE_MS = 200;
/** How long the bar takes to nearly fill. */
const DURATION_MS = 5000;
const HIDE_DELAY_MS = 500;

const fill = keyframes`
  from {
    scale: 0 1;
  }
`;

const Bar = styled.div`
  position: fixed;
  inset: 0 0 auto;
  z-index: ${layer.toast};
  height: 3px;
  background: ${color.secondary};
  transform-origin: left;
  transition: scale ${motion.fade};

  &[data-loading='true'] {
    scale: 0.92 1;
    animation: ${fill} ${DURATION_MS}ms ease-out;
  }
`;

/** Only for the eye: whatever is loading tells screen readers so itself. */
export const LoadingBar = observer(function LoadingBar(): ReactNode {
  const { isBusy } = session.progress;
  const [shown, setShown] = useState(false);

  useEffect(() => {
    const timer = setTimeout(() => setShown(isBusy), isBusy ? THROTTLE_MS : HIDE_DELAY_MS);
    return () => clearTimeout(timer);
  }, [isBusy]);

  return shown && <Bar aria-hidden data-loading={isBusy} />;
});
