import { radius } from '@kindling/shared/theme';
import { Card, Heading, Muted } from '@kindling/shared/ui';
import { useId, type ReactNode } from 'react';
import { styled } from 'styled-components';

const Frame = styled(Card)`
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  gap: 16px;
  border-radius: ${radius.sheet};
`;

const Top = styled.div`
  display: grid;
  grid-template-columns: minmax(0, 1fr) auto;
  align-items: baseline;
  gap: 4px 12px;
`;

const Text = styled(Muted)`
  grid-column: 1 / -1;
`;

interface SectionProps {
  title: string;
  text?: string | undefined;
  /** Stands opposite the title. */
  aside?: ReactNode;
  children: ReactNode;
}

export function Section({ title, text, aside, children }: SectionProps): ReactNode {
  const id = useId();
  return (
    <Frame as="section" aria-labelledby={id}>
      <Top>
        <Heading id={id}>{title}</Heading>
        {aside}
        {text && <Text $small>{text}</Text>}
      </Top>
      {children}
    </Frame>
  );
}
