import { PageTitle } from '@kindling/shared/ui';
import type { ReactNode } from 'react';
import { EDITION } from './edition';

export default function LazyPage(): ReactNode {
  return <PageTitle>Lazy {EDITION}</PageTitle>;
}
