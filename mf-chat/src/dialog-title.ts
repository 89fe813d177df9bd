import { size } from '@kindling/shared/theme';
import { Heading } from '@kindling/shared/ui';
import { styled } from 'styled-components';

/** Leaves room for the dialog's close button. */
export const DialogTitle = styled(Heading)`
  padding-right: ${size.target};
`;
