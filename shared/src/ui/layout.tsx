import {
  color,
  contentWidth,
  fontSize,
  from,
  layer,
  media,
  radius,
  shadow,
  size,
} from '@kindling/shared/theme';
import { css, styled } from 'styled-components';

/** A page's content. `$narrow` is for a form or a checkout. */
export const Page = styled.div<{ $narrow?: boolean }>`
  ${contentWidth}
  ${({ $narrow }) =>
    $narrow &&
    css`
      max-width: 480px;
    `}
  display: flex;
  flex: 1;
  flex-direction: column;
  gap: 16px;
  padding-block: 4px 32px;

  ${from.md} {
    gap: 20px;
    padding-block: 32px 40px;
  }
`;

export const PageTitle = styled.h1`
  font-size: ${fontSize.title};

  ${from.lg} {
    font-size: ${fontSize.titleWide};
  }
`;

export const Heading = styled.h2`
  font-size: ${fontSize.heading};
`;

export const Muted = styled.p<{ $small?: boolean }>`
  color: ${color.muted};
  font-size: ${({ $small }) => ($small ? fontSize.small : 'inherit')};
`;

/** Its children, one under another. */
export const Stack = styled.div<{ $gap?: 4 | 8 | 12 | 16 | 20 | 24 }>`
  display: flex;
  flex-direction: column;
  gap: ${({ $gap = 16 }) => $gap}px;
`;

export const Card = styled.div`
  padding: 16px;
  border-radius: ${radius.card};
  background: ${color.surface};
  box-shadow: ${shadow.card};

  ${from.md} {
    padding: 20px;
  }
`;

/** On a phone it stays under the thumb, for a route with the `action-bar` trait. Put it last in the `Page`. */
export const ActionBar = styled.div`
  display: flex;
  flex-wrap: wrap;
  align-items: center;
  gap: 8px;

  ${media.phone} {
    position: sticky;
    bottom: 0;
    z-index: ${layer.bar};
    margin: auto calc(50% - 50vw) -32px;
    padding: 12px ${size.gutter} max(12px, env(safe-area-inset-bottom));
    border-top: 1px solid ${color.line};
    background: ${color.surface};
  }
`;
