import { useT } from '@kindling/shared/i18n';
import { session } from '@kindling/shared/session';
import { color, media, motion, radius, visuallyHidden } from '@kindling/shared/theme';
import { useEffect, type ReactNode } from 'react';
import { keyframes, styled } from 'styled-components';

const SKELETON_DELAY = '200ms';

const turn = keyframes`
  to {
    rotate: 1turn;
  }
`;

const appear = keyframes`
  from {
    opacity: 0;
  }
`;

const shimmer = keyframes`
  to {
    background-position: -200% 0;
  }
`;

export const VisuallyHidden = styled.span`
  ${visuallyHidden}
`;

export const Spinner = styled.span`
  display: block;
  width: 22px;
  height: 22px;
  border: 2.5px solid currentColor;
  border-right-color: transparent;
  border-radius: 50%;
  animation: ${turn} 0.8s linear infinite;
`;

/** A block in the shape of what is loading. */
export const Skeleton = styled.div`
  min-height: 1em;
  border-radius: ${radius.field};
  background: ${color.sunken};

  ${media.motion} {
    background: linear-gradient(90deg, ${color.sunken} 30%, ${color.line}, ${color.sunken} 70%) 0 0 / 200%;
    animation: ${shimmer} 1.4s linear infinite;
  }
`;

const Delayed = styled.div`
  animation: ${appear} ${motion.fade} ${SKELETON_DELAY} backwards;
`;

const CentredSpinner = styled(Spinner)`
  margin: 56px auto;
  color: ${color.muted};
`;

/** Shows skeletons, or else a spinner, but only once the wait is long enough to notice. */
export function Loading({ children, className }: { children?: ReactNode; className?: string }): ReactNode {
  const t = useT();
  useEffect(() => {
    const { progress } = session;
    progress.countWait(1);
    return () => progress.countWait(-1);
  }, []);
  return (
    <Delayed role="status" className={className}>
      <VisuallyHidden>{t('shared.loading')}</VisuallyHidden>
      {children ?? <CentredSpinner />}
    </Delayed>
  );
}
