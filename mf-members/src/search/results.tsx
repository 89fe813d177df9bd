import { useT } from '@kindling/shared/i18n';
import { MemberCard, MemberGrid, MemberGridSkeleton } from '@kindling/shared/profiles';
import { pathTo } from '@kindling/shared/router';
import { session } from '@kindling/shared/session';
import { media } from '@kindling/shared/theme';
import { Button, Heading, Muted, Notice, Stack, TextButton } from '@kindling/shared/ui';
import { observer } from 'mobx-react-lite';
import type { ReactNode } from 'react';
import { styled } from 'styled-components';
import { Invitation } from './invitation';
import { Failure, NoResults } from './no-results';
import type { ResultList, Search } from './search-store';

/** A phone's first row. With more, a slow line is shared so that no photo comes early. */
const EAGER_CARDS = 2;

/** Browsers load lazy photos far below the screen too. On a phone, those on the screen get a head start. */
const Grid = styled(MemberGrid)`
  ${media.phone} {
    &[data-first-frame] > :nth-child(n + 7) img {
      display: none;
    }
  }
`;

function markFirstFrame(grid: HTMLElement | null): void {
  if (!grid) return;
  grid.toggleAttribute('data-first-frame', true);
  requestAnimationFrame(() => setTimeout(() => grid.removeAttribute('data-first-frame')));
}

const More = styled(Button)`
  align-self: center;
  margin-top: 8px;
`;

const SimilarHeader = styled(Stack)`
  margin-top: 16px;
`;

interface CardsProps {
  list: ResultList;
  label: string;
  moreLabel: string;
}

const Cards = observer(function Cards({ list, label, moreLabel }: CardsProps): ReactNode {
  return (
    <>
      <Grid aria-label={label} ref={markFirstFrame}>
        {list.profiles.map((profile, place) => (
          <MemberCard key={profile.id} profile={profile} eager={place < EAGER_CARDS} />
        ))}
      </Grid>
      {list.error && <Notice tone="error">{list.error.message}</Notice>}
      {list.lastPage?.has_more && (
        <More variant="secondary" loading={list.loading} onClick={() => list.loadNextPage()}>
          {moreLabel}
        </More>
      )}
    </>
  );
});

const Similar = observer(function Similar({ list }: { list: ResultList }): ReactNode {
  const t = useT();
  const { lastPage, profiles, error, loading } = list;
  if (!lastPage && loading) return <MemberGridSkeleton count={4} />;
  if (!lastPage && error) {
    const retry = (
      <TextButton $alone onClick={() => list.loadNextPage()}>
        {t('shared.retry')}
      </TextButton>
    );
    return (
      <Notice tone="error" action={retry}>
        {t('members.similar.failed')}
      </Notice>
    );
  }
  if (!lastPage || profiles.length === 0) return null;

  const title = t('members.similar.title');
  const count = lastPage.total;
  return (
    <>
      <SimilarHeader $gap={4}>
        <Heading>{title}</Heading>
        <Muted $small>
          {t(lastPage.total_capped ? 'members.similar.total_capped' : 'members.similar.total', { count })}
        </Muted>
      </SimilarHeader>
      <Cards list={list} label={title} moreLabel={t('members.similar.more')} />
    </>
  );
});

export const Results = observer(function Results({
  search: { exact, similar },
}: {
  search: Search;
}): ReactNode {
  const t = useT();
  const everyone = {
    label: t('members.search.show_everyone'),
    to: pathTo('members', {}, { gender: 'everyone' }),
  };

  if (exact.error && !exact.lastPage) {
    return <Failure error={exact.error} onRetry={() => exact.loadNextPage()} wayOut={everyone} />;
  }
  if (!exact.lastPage) return <MemberGridSkeleton />;
  const hasExact = exact.profiles.length > 0;
  const hasSimilar = similar.loading || similar.profiles.length > 0;
  return (
    <>
      {hasExact && (
        <Cards list={exact} label={t('members.search.results')} moreLabel={t('members.search.more')} />
      )}
      {!hasExact && !hasSimilar && <NoResults wayOut={everyone} />}
      <Similar list={similar} />
      {hasExact && !session.user.current && <Invitation title={t('members.invitation.more')} />}
    </>
  );
});
