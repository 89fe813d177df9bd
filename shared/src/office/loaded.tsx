import type { Answer } from '@kindling/shared/http';
import { Button, EmptyState, ErrorState, Loading } from '@kindling/shared/ui';
import { Lock, SearchX } from 'lucide';
import type { ReactNode } from 'react';

interface LoadedProps<T> {
  answer: Answer<T>;
  children: (data: T) => ReactNode;
}

/** Shows an answer once it is there, and until then the wait or the error. */
export function Loaded<T>({ answer: { data, error, reload }, children }: LoadedProps<T>): ReactNode {
  if (error?.code === 'staff_login_required') {
    return (
      <EmptyState icon={Lock} title="Your login has ended">
        <Button onClick={() => location.reload()}>Log in again</Button>
      </EmptyState>
    );
  }
  // An address that was cut short holds no valid id, which the server refuses as a field.
  if (error?.status === 404 || error?.fields.id !== undefined) {
    return (
      <EmptyState
        icon={SearchX}
        title="Not found"
        text="Check the address, and which site you have chosen."
      />
    );
  }
  if (error) return <ErrorState error={error} onRetry={reload} />;
  return data === undefined ? <Loading /> : children(data);
}
