import { color, fontSize, from, radius, shadow } from '@kindling/shared/theme';
import { Icon, Muted, TextLink } from '@kindling/shared/ui';
import { ArrowLeft } from 'lucide';
import { useId, type ReactNode } from 'react';
import { styled } from 'styled-components';

const Column = styled.div`
  display: flex;
  flex: 1;
  flex-direction: column;
  gap: 16px;
  width: 100%;
  max-width: 1360px;
  padding: 16px 16px 40px;

  h1 {
    font-size: ${fontSize.title};
    overflow-wrap: anywhere;
  }

  ${from.lg} {
    padding: 24px 28px 48px;
  }
`;

/** Buttons or filters side by side, wrapping where the room ends. */
export const Row = styled.div`
  display: flex;
  flex-wrap: wrap;
  align-items: center;
  gap: 8px;
`;

const Head = styled(Row)`
  justify-content: space-between;
  gap: 8px 16px;

  > :first-child {
    display: grid;
    flex: 1 1 240px;
    justify-items: start;
    gap: 4px;
  }
`;

const Sheet = styled.section`
  display: flex;
  flex-direction: column;
  gap: 16px;
  min-width: 0;
  padding: 16px;
  border-radius: ${radius.card};
  background: ${color.surface};
  box-shadow: ${shadow.card};

  h2 {
    font-size: ${fontSize.name};
  }

  ${from.md} {
    padding: 20px;
  }
`;

/** As many equal columns as fit, each at least `$min` pixels wide. */
export const Columns = styled.div<{ $min?: number }>`
  display: grid;
  grid-template-columns: repeat(auto-fit, minmax(min(100%, ${({ $min = 240 }) => $min}px), 1fr));
  align-items: start;
  gap: 16px;
`;

interface HeadedProps {
  title: string;
  /** One sentence on what it is for. */
  lead?: ReactNode;
  actions?: ReactNode;
  children?: ReactNode;
}

export function OfficePage({
  title,
  lead,
  actions,
  back,
  children,
}: HeadedProps & { back?: { to: string; label: string } }): ReactNode {
  return (
    <Column>
      <Head>
        <div>
          {back && (
            <TextLink $alone to={back.to}>
              <Icon icon={ArrowLeft} size={18} />
              {back.label}
            </TextLink>
          )}
          <h1>{title}</h1>
          {lead && <Muted>{lead}</Muted>}
        </div>
        {actions && <Row>{actions}</Row>}
      </Head>
      {children}
    </Column>
  );
}

/** A card with a heading, for one part of a page. */
export function Panel({ title, lead, actions, children }: HeadedProps): ReactNode {
  const id = useId();
  return (
    <Sheet aria-labelledby={id}>
      <Head>
        <div>
          <h2 id={id}>{title}</h2>
          {lead && <Muted $small>{lead}</Muted>}
        </div>
        {actions && <Row>{actions}</Row>}
      </Head>
      {children}
    </Sheet>
  );
}
