import type { SearchFilters } from '@kindling/shared/contract';
import { useT } from '@kindling/shared/i18n';
import { pathTo, useNavigate } from '@kindling/shared/router';
import { session } from '@kindling/shared/session';
import { color, fontSize, from, radius } from '@kindling/shared/theme';
import { Card, Icon, Muted, Page, PageTitle, TextLink, useMedia, VisuallyHidden } from '@kindling/shared/ui';
import { WandSparkles } from 'lucide';
import { observer } from 'mobx-react-lite';
import type { ReactNode } from 'react';
import { styled } from 'styled-components';
import { TitleRow } from '../title-row';
import { useVisit } from '../use-visit';
import { FilterChips } from './filter-chips';
import { FilterForm } from './filter-form';
import { filtersIn } from './filters';
import { Invitation } from './invitation';
import { Results } from './results';
import { Search } from './search-store';
import { useJoining } from './use-joining';

/** It keeps its line while it is empty, so that the cards do not jump. */
const Total = styled(Muted)`
  min-height: 1lh;
  margin-block: -4px;
`;

const FinderLink = styled(TextLink)`
  font-size: ${fontSize.small};
  text-decoration: none;

  ${from.md} {
    padding: 0 16px;
    border: 1.5px solid;
    border-radius: ${radius.pill};
    color: ${color.text};
  }
`;

const MemberSearch = observer(function MemberSearch(): ReactNode {
  const t = useT();
  const navigate = useNavigate();
  const wide = useMedia(from.lg);
  const search = useVisit((query) => new Search(filtersIn(query)));
  useJoining();
  const { filters, exact } = search;
  const { lastPage } = exact;
  const onSearch = (chosen: SearchFilters): void => void navigate(pathTo('members', {}, chosen));
  const hasFilters = session.site.settings.search_fields.length > 0;

  return (
    <>
      {hasFilters && wide && (
        <Card>
          <FilterForm filters={filters} onSearch={onSearch} />
        </Card>
      )}
      {hasFilters && !wide && <FilterChips filters={filters} onSearch={onSearch} />}
      <Total role="status" $small>
        {lastPage && (
          <>
            {t(lastPage.total_capped ? 'members.search.total_capped' : 'members.search.total', {
              count: lastPage.total,
            })}{' '}
            <VisuallyHidden>{t('members.search.shown', { count: exact.profiles.length })}</VisuallyHidden>
          </>
        )}
      </Total>
      <Results search={search} />
    </>
  );
});

export const SearchPage = observer(function SearchPage(): ReactNode {
  const t = useT();
  const maySearch = session.user.current !== null || session.site.settings.may_search;
  return (
    <Page>
      <TitleRow>
        <PageTitle>{t('members.search.title')}</PageTitle>
        {session.user.current && (
          <FinderLink $alone to={pathTo('match-finder')}>
            <Icon icon={WandSparkles} size={18} />
            {t('members.finder.name')}
          </FinderLink>
        )}
      </TitleRow>
      {maySearch ? <MemberSearch /> : <Invitation title={t('members.invitation.members_only')} />}
    </Page>
  );
});
