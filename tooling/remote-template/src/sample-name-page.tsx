import { useAnswer } from '@kindling/shared/http';
import { useT } from '@kindling/shared/i18n';
import { MemberCard, MemberGrid, MemberGridSkeleton } from '@kindling/shared/profiles';
import { ErrorState, Muted, Page, PageTitle } from '@kindling/shared/ui';
import type { ReactNode } from 'react';

function RecentMembers(): ReactNode {
  const t = useT();
  const { data, error, reload } = useAnswer('GET /api/members');
  if (error) return <ErrorState error={error} onRetry={reload} />;
  if (!data) return <MemberGridSkeleton />;
  if (data.results.length === 0) return <Muted>{t('sample-name.empty')}</Muted>;
  return (
    <>
      <Muted>{t('sample-name.lead')}</Muted>
      <MemberGrid>
        {data.results.map((profile) => (
          <MemberCard key={profile.id} profile={profile} />
        ))}
      </MemberGrid>
    </>
  );
}

export function SampleNamePage(): ReactNode {
  const t = useT();
  return (
    <Page>
      <PageTitle>{t('sample-name.title')}</PageTitle>
      <RecentMembers />
    </Page>
  );
}
