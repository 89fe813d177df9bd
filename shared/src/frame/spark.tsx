import { color } from '@kindling/shared/theme';
import { styled } from 'styled-components';

const star = (
  <path d="M12 0c1.3 8.7 3.3 10.7 12 12-8.7 1.3-10.7 3.3-12 12-1.3-8.7-3.3-10.7-12-12C8.7 10.7 10.7 8.7 12 0" />
);

/** The brand's ornament. It takes its size and colour from CSS. */
export const Spark = styled.svg.attrs({ viewBox: '0 0 24 24', 'aria-hidden': true, children: star })`
  width: 24px;
  color: ${color.primary};
  fill: currentColor;
`;
