import type { FinderAnswers } from '@kindling/shared/contract';
import { api, useAnswer } from '@kindling/shared/http';
import { useT } from '@kindling/shared/i18n';
import { Navigate, useLocation } from '@kindling/shared/router';
import { isSexualInterest } from '@kindling/shared/rules';
import { ButtonLink, ErrorState, Loading, Muted, Page, PageTitle } from '@kindling/shared/ui';
import { observer } from 'mobx-react-lite';
import type { ReactNode } from 'react';
import { Failure, NoResults } from '../search/no-results';
import { TitleRow } from '../title-row';
import { useVisit } from '../use-visit';
import { answersIn, finderPath, queryOf } from './answers';
import { Loaded } from './loaded';
import { Question, topics } from './questions';
import { Suggestions, SuggestionsSkeleton } from './suggestions';

const Matches = observer(function Matches({ answers }: { answers: FinderAnswers }): ReactNode {
  const t = useT();
  const matches = useVisit(() => new Loaded(() => api('GET /api/match-finder', { query: queryOf(answers) })));
  const { data, error } = matches.outcome ?? {};
  const change = { label: t('members.finder.change'), to: finderPath(answers, topics()[0] ?? 'results') };
  return (
    <Page>
      <TitleRow>
        <PageTitle>{t('members.finder.results')}</PageTitle>
        {Boolean(data?.results.length) && topics().length > 0 && (
          <ButtonLink compact variant="secondary" to={change.to}>
            {change.label}
          </ButtonLink>
        )}
      </TitleRow>
      {error && <Failure error={error} onRetry={() => matches.start()} wayOut={change} />}
      {!error && !data && <SuggestionsSkeleton />}
      {data &&
        (data.results.length > 0 ? <Suggestions results={data.results} /> : <NoResults wayOut={change} />)}
    </Page>
  );
});

/** Fills the answers in from the member's own profile. */
function Start(): ReactNode {
  const { data, error, reload } = useAnswer('GET /api/match-finder/answers');
  if (error) return <ErrorState error={error} onRetry={reload} />;
  if (!data) return <Loading />;
  const interests = data.answers.interests.filter((interest) => !isSexualInterest(interest));
  return <Navigate replace to={finderPath({ ...data.answers, interests }, topics()[0] ?? 'results')} />;
}

export function FinderPage(): ReactNode {
  const t = useT();
  const { search } = useLocation();
  const step = new URLSearchParams(search).get('step');
  if (step === 'results') return <Matches answers={answersIn(search)} />;

  const topic = topics().find((known) => known === step);
  return (
    <Page $narrow>
      <PageTitle>{t('members.finder.name')}</PageTitle>
      <Muted>{t('members.finder.intro')}</Muted>
      {topic ? <Question key={topic} topic={topic} given={answersIn(search)} /> : <Start />}
    </Page>
  );
}
