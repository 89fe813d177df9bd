import { useAnswer } from '@kindling/shared/http';
import { useT } from '@kindling/shared/i18n';
import { MemberCard, MemberGrid } from '@kindling/shared/profiles';
import { from } from '@kindling/shared/theme';
import { Heading } from '@kindling/shared/ui';
import type { ReactNode } from 'react';
import { styled } from 'styled-components';

const Section = styled.section`
  display: grid;
  grid-area: related;
  gap: 12px;
  margin-block: 12px;
`;

const Grid = styled(MemberGrid)`
  && {
    --columns: 2;

    ${from.md} {
      --columns: 4;
    }
  }
`;

/** An extra at the end of the page, which takes no room while it loads or if it fails. */
export function Related({ id }: { id: number }): ReactNode {
  const t = useT();
  const { data } = useAnswer('GET /api/members/{id}/related', { params: { id } });
  if (!data?.results.length) return null;
  const title = t('shared.view.related');
  return (
    <Section>
      <Heading>{title}</Heading>
      <Grid aria-label={title}>
        {data.results.map((profile) => (
          <MemberCard key={profile.id} profile={profile} />
        ))}
      </Grid>
    </Section>
  );
}
