import type { ApiError } from '@kindling/shared/http';
import { useT } from '@kindling/shared/i18n';
import { ButtonLink, EmptyState, ErrorState } from '@kindling/shared/ui';
import { SearchX } from 'lucide';
import type { ReactNode } from 'react';
import { FILTER_NAMES } from './filters';

interface WayOut {
  label: string;
  to: string;
}

export function NoResults({
  title,
  text,
  wayOut,
}: {
  title?: string;
  text?: string;
  wayOut: WayOut;
}): ReactNode {
  const t = useT();
  return (
    <EmptyState
      icon={SearchX}
      title={title ?? t('members.search.empty.title')}
      text={text ?? t('members.search.empty.text')}
    >
      <ButtonLink wide to={wayOut.to}>
        {wayOut.label}
      </ButtonLink>
    </EmptyState>
  );
}

interface FailureProps {
  error: ApiError;
  onRetry: () => void;
  /** For filters that are refused, where trying again would not help. */
  wayOut: WayOut;
}

export function Failure({ error, onRetry, wayOut }: FailureProps): ReactNode {
  const t = useT();
  const faults = FILTER_NAMES.flatMap((name) => {
    const fault = error.fields[name];
    return fault ? t('members.search.fault', { filter: t(`members.filters.${name}`), fault }) : [];
  });
  if (faults.length === 0) return <ErrorState error={error} onRetry={onRetry} />;
  return <NoResults title={t('members.search.impossible')} text={faults.join(' ')} wayOut={wayOut} />;
}
