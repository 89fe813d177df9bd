import { api } from '@kindling/shared/http';
import { useT } from '@kindling/shared/i18n';
import { MemberCard, MemberGrid } from '@kindling/shared/profiles';
import { pathTo } from '@kindling/shared/router';
import { session } from '@kindling/shared/session';
import { ButtonLink, ErrorState, Heading, Muted, Page, PageTitle, Stack } from '@kindling/shared/ui';
import { observer } from 'mobx-react-lite';
import type { ReactNode } from 'react';
import { styled } from 'styled-components';
import { blockedSince } from '../blocked';
import { NoResults } from '../search/no-results';
import { useVisit } from '../use-visit';
import { Loaded } from './loaded';
import { Suggestions, SuggestionsSkeleton } from './suggestions';

const Onward = styled(ButtonLink)`
  align-self: center;
  margin-top: 8px;
`;

export const SignupMatchesPage = observer(function SignupMatchesPage(): ReactNode {
  const t = useT();
  const matches = useVisit((search) => {
    const liked = new URLSearchParams(search).get('liked') ?? undefined;
    return new Loaded(() => api('GET /api/signup-matches', { query: { liked } }));
  });
  const { data, error } = matches.outcome ?? {};
  const picked = data?.picked.filter(({ id }) => !blockedSince().has(id)) ?? [];
  const results = data?.results ?? [];
  const isEmpty = picked.length + results.length === 0;
  const onward = { label: t('members.newcomer.onward'), to: pathTo('members') };

  return (
    <Page>
      <Stack $gap={8}>
        <PageTitle>{t('members.newcomer.title')}</PageTitle>
        <Muted>
          {t('members.newcomer.intro')}{' '}
          {session.user.current?.status === 'not_confirmed' && t('members.newcomer.unconfirmed')}
        </Muted>
      </Stack>
      {error && <ErrorState error={error} onRetry={() => matches.start()} />}
      {!error && !data && <SuggestionsSkeleton />}
      {picked.length > 0 && (
        <>
          <Stack $gap={4}>
            <Heading>{t('members.newcomer.picked')}</Heading>
            <Muted $small>{t('members.newcomer.picked_text')}</Muted>
          </Stack>
          <MemberGrid aria-label={t('members.newcomer.picked')}>
            {picked.map((profile) => (
              <MemberCard key={profile.id} profile={profile} eager />
            ))}
          </MemberGrid>
          {results.length > 0 && <Heading>{t('members.finder.results')}</Heading>}
        </>
      )}
      {results.length > 0 && <Suggestions results={results} />}
      {data && isEmpty && <NoResults text={t('members.newcomer.empty')} wayOut={onward} />}
      {!isEmpty && <Onward to={onward.to}>{onward.label}</Onward>}
    </Page>
  );
});
