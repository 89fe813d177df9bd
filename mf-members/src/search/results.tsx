import type { ApiError } from '@kindling/shared/http';
import { useT } from '@kindling/shared/i18n';
import { MemberCard, MemberGrid, MemberGridSkeleton } from '@kindling/shared/profiles';
import { pathTo } from '@kindling/shared/router';
import { session } from '@kindling/shared/session';
import { Button, ButtonLink, EmptyState, ErrorState, Notice } from '@kindling/shared/ui';
import { SearchX } from 'lucide';
import { observer } from 'mobx-react-lite';
import type { ReactNode } from 'react';
import { styled } from 'styled-components';
import { FILTER_NAMES } from './filters';
import { Invitation } from './invitation';
import type { Search } from './search-store';

/** Two rows on the widest screen. */
const CARDS_IN_VIEW = 10;

const More = styled(Button)`
  align-self: center;
  margin-top: 8px;
`;

function NoResults({ title, text }: { title: string; text: string }): ReactNode {
  const t = useT();
  return (
    <EmptyState icon={SearchX} title={title} text={text}>
      <ButtonLink wide to={pathTo('members', {}, { gender: 'everyone' })}>
        {t('members.search.show_everyone')}
      </ButtonLink>
    </EmptyState>
  );
}

function Failure({ error, onRetry }: { error: ApiError; onRetry: () => void }): ReactNode {
  const t = useT();
  const faults = FILTER_NAMES.flatMap((name) => {
    const fault = error.fields[name];
    return fault ? t('members.search.fault', { filter: t(`members.filters.${name}`), fault }) : [];
  });
  if (faults.length === 0) return <ErrorState error={error} onRetry={onRetry} />;
  return <NoResults title={t('members.search.impossible')} text={faults.join(' ')} />;
}

export const Results = observer(function Results({ search }: { search: Search }): ReactNode {
  const t = useT();
  const { lastPage, profiles, error, loading } = search;
  const loadNextPage = (): void => search.loadNextPage();

  if (!lastPage) return error ? <Failure error={error} onRetry={loadNextPage} /> : <MemberGridSkeleton />;
  if (profiles.length === 0) {
    return <NoResults title={t('members.search.empty.title')} text={t('members.search.empty.text')} />;
  }
  return (
    <>
      <MemberGrid aria-label={t('members.search.results')}>
        {profiles.map((profile, place) => (
          <MemberCard key={profile.id} profile={profile} eager={place < CARDS_IN_VIEW} />
        ))}
      </MemberGrid>
      {error && <Notice tone="error">{error.message}</Notice>}
      {lastPage.has_more && (
        <More variant="secondary" loading={loading} onClick={loadNextPage}>
          {t('members.search.more')}
        </More>
      )}
      {!session.user.current && <Invitation title={t('members.invitation.more')} />}
    </>
  );
});
