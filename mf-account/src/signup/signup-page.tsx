import { useSearchParams } from '@kindling/shared/router';
import type { ReactNode } from 'react';
import { FlowPage } from './flow-page';
import { readHandover } from '@kindling/shared/frame';

export default function SignupPage(): ReactNode {
  const [query] = useSearchParams();
  return <FlowPage handover={readHandover(query)} invite={query.get('invite')} />;
}
