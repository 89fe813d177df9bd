import type { Answer } from '@kindling/shared/http';
import { useT } from '@kindling/shared/i18n';
import { color, fontSize } from '@kindling/shared/theme';
import { Card, Heading, Loading, Notice, Skeleton, Stack, TextButton } from '@kindling/shared/ui';
import type { ReactNode } from 'react';
import { styled } from 'styled-components';

interface SectionProps {
  /** What a link to it has after the `#`. */
  id: string;
  title: string;
  children: ReactNode;
}

export function Section({ id, title, children }: SectionProps): ReactNode {
  return (
    <Card as="section" id={id} aria-labelledby={`${id}-title`} tabIndex={-1}>
      <Stack>
        <Heading id={`${id}-title`}>{title}</Heading>
        {children}
      </Stack>
    </Card>
  );
}

/** Its children, with a line between them. */
export const Rows = styled.div`
  display: flex;
  flex-direction: column;
  gap: 14px;

  > * + * {
    padding-top: 14px;
    border-top: 1px solid ${color.line};
  }
`;

export const Row = styled.div`
  display: flex;
  align-items: center;
  gap: 12px;

  > button,
  > a {
    flex: none;
    max-width: 45%;
  }
`;

/** A row's name in `b`, over its detail in `p`. */
export const Words = styled.div`
  flex: 1;
  min-width: 0;

  p {
    margin-top: 2px;
    color: ${color.muted};
    font-size: ${fontSize.small};
  }
`;

const RowSkeleton = styled(Skeleton)`
  height: 44px;
`;

/** In place of a part that is not loaded, so that the rest of the page stays usable. */
export function Waiting({ error, reload }: Pick<Answer<unknown>, 'error' | 'reload'>): ReactNode {
  const t = useT();
  if (!error) {
    return (
      <Loading>
        <RowSkeleton />
      </Loading>
    );
  }
  return (
    <Notice
      tone="error"
      action={
        <TextButton $alone onClick={reload}>
          {t('shared.retry')}
        </TextButton>
      }
    >
      {error.message}
    </Notice>
  );
}
