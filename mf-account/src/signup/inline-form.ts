import { styled } from 'styled-components';

/** A form among the centred actions of an `EmptyState`. */
export const InlineForm = styled.form`
  width: 100%;
  text-align: left;
`;
