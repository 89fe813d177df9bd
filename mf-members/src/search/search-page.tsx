import type { SearchFilters } from '@kindling/shared/contract';
import { useT } from '@kindling/shared/i18n';
import { pathTo, useNavigate } from '@kindling/shared/router';
import { session } from '@kindling/shared/session';
import { from } from '@kindling/shared/theme';
import { Card, Page, PageTitle, useMedia, VisuallyHidden } from '@kindling/shared/ui';
import { observer } from 'mobx-react-lite';
import type { ReactNode } from 'react';
import { styled } from 'styled-components';
import { FilterChips } from './filter-chips';
import { FilterForm } from './filter-form';
import { Invitation } from './invitation';
import { Results } from './results';
import { useJoining } from './use-joining';
import { useSearch } from './use-search';

const FilterCard = styled(Card)`
  margin-bottom: 8px;
`;

const MemberSearch = observer(function MemberSearch(): ReactNode {
  const t = useT();
  const navigate = useNavigate();
  const wide = useMedia(from.lg);
  const search = useSearch();
  useJoining();
  const { filters, lastPage } = search;
  const onSearch = (chosen: SearchFilters): void => void navigate(pathTo('members', {}, chosen));
  const hasFilters = session.site.settings.search_fields.length > 0;

  return (
    <>
      {hasFilters && wide && (
        <FilterCard>
          <FilterForm filters={filters} onSearch={onSearch} />
        </FilterCard>
      )}
      {hasFilters && !wide && <FilterChips filters={filters} onSearch={onSearch} />}
      <VisuallyHidden role="status">
        {lastPage && t('members.search.shown', { count: search.profiles.length })}
      </VisuallyHidden>
      <Results search={search} />
    </>
  );
});

export const SearchPage = observer(function SearchPage(): ReactNode {
  const t = useT();
  const maySearch = session.user.current !== null || session.site.settings.may_search;
  return (
    <Page>
      <PageTitle>{t('members.search.title')}</PageTitle>
      {maySearch ? <MemberSearch /> : <Invitation title={t('members.invitation.members_only')} />}
    </Page>
  );
});
