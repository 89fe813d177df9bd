import { useT } from '@kindling/shared/i18n';
import { color, fontSize, radius } from '@kindling/shared/theme';
import { Muted, Stack } from '@kindling/shared/ui';
import { useId, useLayoutEffect, useRef, type ReactNode } from 'react';
import { styled } from 'styled-components';

const Count = styled(Muted)`
  font-weight: 700;
`;

const Bars = styled.div`
  display: flex;
  gap: 4px;
`;

const Bar = styled.span<{ $reached: boolean }>`
  flex: 1;
  height: 6px;
  border-radius: ${radius.pill};
  background: ${({ $reached }) => ($reached ? color.focus : color.line)};
`;

const Title = styled.h2`
  font-size: ${fontSize.title};

  &:focus {
    outline: 0;
  }
`;

interface StepFrameProps {
  /** From 1. */
  number: number;
  total: number;
  title: string;
  asPage: boolean | undefined;
  children: ReactNode;
}

export function StepFrame({ number, total, title, asPage, children }: StepFrameProps): ReactNode {
  const t = useT();
  const countId = useId();
  const heading = useRef<HTMLHeadingElement>(null);
  // The button that had the focus left with the previous step.
  useLayoutEffect(() => {
    if (number > 1) heading.current?.focus();
  }, [number]);

  return (
    <Stack>
      <Count id={countId} $small>
        {t('account.signup.progress', { number, total })}
      </Count>
      <Bars aria-hidden>
        {Array.from({ length: total }, (_, index) => (
          <Bar key={index} $reached={index < number} />
        ))}
      </Bars>
      <Title ref={heading} as={asPage ? 'h1' : 'h2'} tabIndex={-1} aria-describedby={countId}>
        {title}
      </Title>
      {children}
    </Stack>
  );
}
