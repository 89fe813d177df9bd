import { useT } from '@kindling/shared/i18n';
import { Navigate, pathTo } from '@kindling/shared/router';
import { ButtonLink, Muted } from '@kindling/shared/ui';
import type { ReactNode } from 'react';
import { styled } from 'styled-components';

const Bar = styled.nav`
  display: grid;
  grid-template-columns: 1fr auto 1fr;
  align-items: center;
  justify-items: start;
  gap: 8px;

  p {
    grid-column: 2;
  }

  [rel='next'] {
    justify-self: end;
  }
`;

export function Pager({ page, pages, view }: { page: number; pages: number; view?: 'credits' }): ReactNode {
  const t = useT();
  const pathOf = (number: number): string =>
    pathTo('transactions-history', {}, { view, page: number > 1 ? number : undefined });
  if (page > Math.max(pages, 1)) return <Navigate replace to={pathOf(pages)} />;
  if (pages <= 1) return null;
  const position = t('payments.history.page', { page, pages });
  return (
    <Bar aria-label={position}>
      {page > 1 && (
        <ButtonLink compact variant="secondary" rel="prev" to={pathOf(page - 1)}>
          {t('payments.history.newer')}
        </ButtonLink>
      )}
      <Muted $small>{position}</Muted>
      {page < pages && (
        <ButtonLink compact variant="secondary" rel="next" to={pathOf(page + 1)}>
          {t('payments.history.older')}
        </ButtonLink>
      )}
    </Bar>
  );
}
