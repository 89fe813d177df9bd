import { session } from '@kindling/shared/session';
import type { ReactNode } from 'react';
import { SignupFlow } from './signup-flow';

export function SignupParcel(): ReactNode {
  return <SignupFlow onLeave={() => session.modals.close()} />;
}
